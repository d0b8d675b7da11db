// For code that moves data between apache-arrow and vectors of its own.
export { type Chunk, chunkOf, wordsOf } from './chunk.js'
export { converterOf } from './converters.js'
export { wrapperFor } from './to-arrow.js'
