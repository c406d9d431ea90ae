/** Fractions of full speed: right, up and backwards; to the left; and larger. */
export interface Steer {
  move: [number, number, number];
  turn: number;
  grow: number;
}

export type Action = "embedding" | "coloring" | "thumbnails" | "reset" | "clear" | "pick";

export const KEY_HELP =
  "W A S D move, Q and E sink and rise, ← and → turn, + and − scale. Enter picks what is straight ahead, " +
  "N shows the next embedding, C the next colouring, I the images, and R starts again.";

// The keys that push each way. By position, so that they lie together on every keyboard.
const PUSHES = {
  right: [["KeyD"], ["KeyA"]],
  up: [
    ["KeyE", "PageUp"],
    ["KeyQ", "PageDown"],
  ],
  back: [
    ["KeyS", "ArrowDown"],
    ["KeyW", "ArrowUp"],
  ],
  turn: [["ArrowLeft"], ["ArrowRight"]],
  grow: [["+"], ["-"]],
};
const SIGNS: Record<string, string> = { "+": "+", "=": "+", "-": "-" };
const KEY_ACTIONS: Record<string, Action> = {
  n: "embedding",
  c: "coloring",
  i: "thumbnails",
  r: "reset",
  escape: "clear",
  enter: "pick",
};
// In the standard mapping: A, B, X, Y and the two bumpers.
const PAD_ACTIONS: Action[] = ["pick", "clear", "embedding", "coloring", "thumbnails", "reset"];
const POLL_MS = 50;

/** A stick's tilt, without the drift that it has at rest. */
export function tilt(axis = 0): number {
  return Math.abs(axis) > 0.15 ? axis : 0;
}

export function isMoving({ move, turn, grow }: Steer): boolean {
  return [...move, turn, grow].some(Boolean);
}

function gamepad(): Gamepad | null | undefined {
  try {
    return navigator.getGamepads().find((pad) => pad?.mapping === "standard");
  } catch {
    return null; // A notebook's frame may forbid gamepads, and plain HTTP lacks them.
  }
}

/** Read the keyboard and a gamepad while `target` has the focus. `steer` is called again while it lasts. */
export function listen(
  target: HTMLElement,
  { steer, act }: { steer: (steer: Steer) => void; act: (action: Action) => void },
  signal?: AbortSignal,
): void {
  const held = new Map<string, string>();
  // A control that was clicked keeps the focus too, but only one reached by Tab wants the arrows.
  let tabbed = false;
  let [wasMoving, wasPressed] = [false, [] as boolean[]];

  const poll = () => {
    const pad = document.hasFocus() && target.matches(":focus-within") ? gamepad() : null;
    const [x, y, u, v] = [0, 1, 2, 3].map((i) => tilt(pad?.axes[i]));
    const pressed = pad?.buttons.map((button) => button.pressed) ?? [];
    PAD_ACTIONS.filter((_, i) => pressed[i] && !wasPressed[i]).forEach(act);
    wasPressed = pressed;
    const push = (keys: string[][], stick: number) => {
      const [more, less] = keys.map((way) => [...held.values()].some((key) => way.includes(key)));
      return Number(more) - Number(less) || stick;
    };
    const now: Steer = {
      move: [push(PUSHES.right, x), push(PUSHES.up, -v), push(PUSHES.back, y)],
      turn: push(PUSHES.turn, -u),
      grow: push(PUSHES.grow, tilt(pad?.buttons[7]?.value) - tilt(pad?.buttons[6]?.value)),
    };
    if (wasMoving || isMoving(now)) steer(now);
    wasMoving = isMoving(now);
  };

  const press = (event: KeyboardEvent) => {
    if (event.key === "Tab" || event.key === "Escape") tabbed = event.key === "Tab";
    const control = event.target instanceof Element && event.target.closest("input, select, button, a");
    const forControl = tabbed && control && /^(Arrow|Page|Enter)/.test(event.key);
    if (event.ctrlKey || event.metaKey || event.altKey || forControl) return;
    const [key, action] = [SIGNS[event.key] ?? event.code, KEY_ACTIONS[event.key.toLowerCase()]];
    if (Object.values(PUSHES).flat(2).includes(key)) held.set(event.code, key);
    else if (!action) return;
    else if (!event.repeat) act(action);
    event.preventDefault();
    // A notebook has its own uses for these letters.
    event.stopPropagation();
    poll();
  };
  const release = (event: KeyboardEvent) => {
    if (held.delete(event.code)) poll();
  };
  target.addEventListener("keydown", press, { signal });
  const point = () => {
    tabbed = false;
  };
  target.addEventListener("pointerdown", point, { signal });
  target.addEventListener("keyup", release, { signal });
  target.addEventListener("focusout", () => held.clear(), { signal });
  const timer = setInterval(poll, POLL_MS);
  signal?.addEventListener("abort", () => clearInterval(timer));
}
