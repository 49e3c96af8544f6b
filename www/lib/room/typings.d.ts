// The types of `lights-out/room`: the module's own, and the tag for the DOM and for React's JSX.

import "../element/typings.js";
import type { ChangeDetail, FinishedDetail, Element as Tag } from "./index.js";

export * from "./index.js";

interface Props {
  room?: string | null;
  progress?: string | null;
  storageKey?: string | null;
  "storage-key"?: string | null;
  "onlights-out-room-change"?: (event: CustomEvent<ChangeDetail>) => void;
  "onlights-out-room-finished"?: (event: CustomEvent<FinishedDetail>) => void;
}

declare global {
  interface HTMLElementTagNameMap {
    "lights-out-room": Tag;
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      "lights-out-room": DetailedHTMLProps<HTMLAttributes<Tag>, Tag> & Props;
    }
  }
}
