export type { Life } from "./cave/link";
export { startOperator } from "./cave/operator";
export { startWall } from "./cave/wall";
export { type Desktop as Scene, mountScene } from "./desktop/mount";
