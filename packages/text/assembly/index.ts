export { fault, parseColumn, tagCount } from './parse'
export { printColumn, printedEnd, printRows } from './print'
export { setYearCutoff } from './read-time'
export { surveyColumn } from './survey'
