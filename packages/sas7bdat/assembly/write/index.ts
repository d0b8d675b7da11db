// The writer's kernel: columns into rows, and rows onto compressed pages. See ../index.ts for the conventions.

export { fault, faultPlace } from '../fault'
export { putNumbers } from './numbers'
export { packRows, top } from './pack'
export { clearRows, encodeText, putText } from './text'
