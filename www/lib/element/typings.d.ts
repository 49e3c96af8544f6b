// The types of `lights-out/element`: the module's own, and the tag for the DOM and for React's JSX.

import type { Art, Puzzle } from "../types.js";
import type { ChangeDetail, ErrorDetail, PressDetail, SolvedDetail, Element as Tag } from "./index.js";

export type * from "./index.js";

/** The properties that reflect an attribute. */
export interface Attributes {
  get board(): string | null;
  set board(value: Puzzle["board"] | null | undefined);
  get states(): number;
  set states(value: number | string | null | undefined);
  get rule(): string;
  set rule(value: string | string[] | null | undefined);
  get wrap(): boolean;
  set wrap(value: boolean | string | null | undefined);
  get goal(): string;
  set goal(value: string | string[] | null | undefined);
  get lock(): string | null;
  set lock(value: string | null | undefined);
  get challenge(): boolean;
  set challenge(value: boolean | string | null | undefined);
  get theme(): string | null;
  set theme(value: string | null | undefined);
  get words(): Record<string, string> | null;
  set words(value: Record<string, string> | string | null | undefined);
  get art(): Art | null;
  set art(value: Art | string | null | undefined);
  get storageKey(): string | null;
  set storageKey(value: string | null | undefined);
  get newTeam(): boolean;
  set newTeam(value: boolean | string | null | undefined);
}

interface Events {
  "lights-out-ready": CustomEvent<{ progress: string }>;
  "lights-out-press": CustomEvent<PressDetail>;
  "lights-out-change": CustomEvent<ChangeDetail>;
  "lights-out-solved": CustomEvent<SolvedDetail>;
  "lights-out-error": CustomEvent<ErrorDetail & { progress?: string }>;
}

interface Props {
  board?: Puzzle["board"] | null;
  states?: number | string;
  rule?: string | string[];
  wrap?: boolean | string;
  goal?: string | string[];
  puzzle?: Puzzle | null;
  lock?: string | null;
  challenge?: boolean | string;
  theme?: string | null;
  words?: Record<string, string> | string | null;
  art?: Art | string | null;
  progress?: string | null;
  storageKey?: string | null;
  "storage-key"?: string | null;
  newTeam?: boolean | string;
  "new-team"?: boolean | string;
}

type Listeners = { [Name in keyof Events as `on${Name}`]?: (event: Events[Name]) => void };

declare global {
  interface HTMLElementTagNameMap {
    "lights-out": Tag;
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      "lights-out": DetailedHTMLProps<HTMLAttributes<Tag>, Tag> & Props & Listeners;
    }
  }
}
