export { fault, parseColumn, tagCount } from './parse'
export { printColumn, printedEnd, printRows } from './print'
export { yearCutoff } from './read-time'
export { surveyColumn } from './survey'
