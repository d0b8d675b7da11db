// The kernel's exports. A `// @inline` line stands for AssemblyScript's decorator, which TypeScript tools cannot
// parse on a function; build.js swaps it in.
//
// Hot loops are `do … while`, which a block always allows: V8 moves constants out of no other kind of loop.

export { decodeRows, packBatch } from './batch'
export { fault, faultDetail, faultPlace } from './fault'
export { listRows, movedCount } from './pages'
export { otherCount, utf8Count } from './sniff'
export { replacedCount, transcode } from './transcode'
