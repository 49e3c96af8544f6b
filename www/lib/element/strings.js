/** @param {number} count */
const presses = (count) => `${count} press${count === 1 ? "" : "es"}`;

const en = {
  goal: {
    off: "Turn every light off",
    on: "Turn every light on",
    same: "Make every light the same",
    pattern: "Match this picture",
  },
  /** @param {number} state */
  dialGoal: (state) => `Turn every dial to ${state}`,
  dialsSame: "Make every dial the same",
  wired: "Each switch changes its own set of lights.",
  reach: {
    plus: "it and its neighbours",
    diagonal: "it and its diagonal neighbours",
    square: "it and all around it",
    lines: "its whole row and column",
    knight: "it and those a knight's move away",
    stencil: "a set pattern around it",
  },
  /** @type {(reach: string, hasDials: boolean, wraps: boolean) => string} */
  rule: (reach, hasDials, wraps) =>
    `Pressing a ${hasDials ? "dial turns" : "light flips"} ${reach}${wraps ? ", across the edges too" : ""}.`,
  board: "Board",
  presses: "Presses",
  pressesLeft: "Presses left",
  minimum: "Minimum from here",
  minimumOfBoard: "Minimum",
  best: "Best so far",
  /** @param {number} bound */
  bound: (bound) => `Not proven. At least ${bound} are needed.`,
  unknown: "No solution found yet",
  unsolvable: "Impossible",
  recheck: "No presses can solve this board. Recheck the lights marked “?”.",
  /** @param {number} count */
  solved: (count) => `Solved in ${presses(count)}.`,
  perfect: "That is the minimum. Perfect!",
  /** @param {number} count */
  par: (count) => `It can be done in ${count}.`,
  opened: "Unlocked",
  limit: "Out of presses. The board has reset.",
  next: "Go on →",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  relock: "Lock again",
  hint: "Hint",
  answer: "Show answer",
  hideAnswer: "Hide answer",
  sound: "Sound",
  stop: "Stop",
  resume: "Keep searching",
  searching: "Searching",
  loading: "Loading…",
  /** @param {string} cause */
  failed: (cause) => `This puzzle cannot start: ${cause}`,
  empty: "give it a board or a lock.",
  /** @type {(row: number, col: number) => string} */
  place: (row, col) => `Row ${row}, column ${col}`,
  states: ["off", "on"],
  hole: "empty",
  lever: "switch",
  lamp: "cannot be pressed",
  target: "goal",
  /** @param {number} times */
  mark: (times) => (times > 1 ? `press ${times} times` : "press this"),
  flagged: "recheck this",
  /** @type {(place: string, changed: number, lit: number) => string} */
  pressed: (place, changed, lit) => `${place} pressed: ${changed} changed, ${lit} lit.`,
  undone: "Undone.",
  restarted: "Restarted.",
};

/** @type {typeof en} */
const zh = {
  goal: { off: "熄灭所有的灯", on: "点亮所有的灯", same: "让所有的灯状态相同", pattern: "拼出这个图案" },
  dialGoal: (state) => `把所有旋钮转到 ${state}`,
  dialsSame: "让所有旋钮一致",
  wired: "每个开关控制各自的一组灯。",
  reach: {
    plus: "它和相邻",
    diagonal: "它和斜向相邻",
    square: "它和周围一圈",
    lines: "同行同列",
    knight: "它和相隔一个马步",
    stencil: "周围特定位置",
  },
  rule: (reach, hasDials, wraps) =>
    `每按一次，${reach}的${hasDials ? "旋钮都会转一格" : "灯都会翻转"}${wraps ? "（边缘相连）" : ""}。`,
  board: "灯板",
  presses: "已按次数",
  pressesLeft: "剩余次数",
  minimum: "最少还需",
  minimumOfBoard: "最少次数",
  best: "目前最佳",
  bound: (bound) => `尚未证明，至少需要 ${bound} 次。`,
  unknown: "尚未找到解",
  unsolvable: "无解",
  recheck: "这个灯板无解。请核对标有“?”的灯。",
  solved: (count) => `用 ${count} 次解开。`,
  perfect: "正是最少次数，完美！",
  par: (count) => `最少只需 ${count} 次。`,
  opened: "已解锁",
  limit: "次数用完，灯板已重置。",
  next: "继续 →",
  undo: "撤销",
  redo: "重做",
  restart: "重来",
  relock: "重新上锁",
  hint: "提示",
  answer: "显示答案",
  hideAnswer: "隐藏答案",
  sound: "声音",
  stop: "停止",
  resume: "继续搜索",
  searching: "搜索中",
  loading: "加载中…",
  failed: (cause) => `谜题无法启动：${/cut off/.test(cause) ? "锁码已损坏或不完整，请重新完整复制。" : cause}`,
  empty: "请提供 board 或 lock。",
  place: (row, col) => `第 ${row} 行第 ${col} 列`,
  states: ["灭", "亮"],
  hole: "空位",
  lever: "开关",
  lamp: "不可按",
  target: "目标",
  mark: (times) => `按 ${times} 次`,
  flagged: "请核对",
  pressed: (place, changed, lit) => `已按${place}：${changed} 盏改变，${lit} 盏亮着。`,
  undone: "已撤销。",
  restarted: "已重来。",
};

/** @typedef {typeof en} Strings */

/** @param {string} lang */
export const stringsFor = (lang) => (/^zh\b/i.test(lang) ? { lang: "zh-Hans", text: zh } : { lang: "en", text: en });
