// The reader's and writer's way to bytes, for the packages above them. Node only.
export { SasError } from './errors.js'
export { type ByteSource, type Input, readExactly, readUpTo } from './input/byte-source.js'
export { openInput } from './input/open-input.js'
export { ioError } from './platform/io-error.js'
export { pathOrUrl } from './platform/location.js'
export { files } from './platform/node-files.js'
export { temporaryIn } from './platform/temporary.js'
export type { ByteSink } from './write/byte-sink.js'
