// For a command's own messages. It loads no kernel.
export { gridOf } from './grid.js'
export { counted, printable, printableLines } from './printable.js'
