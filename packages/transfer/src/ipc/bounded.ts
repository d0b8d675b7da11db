import { ByteBuffer } from 'flatbuffers'

let isDone = false

/**
 * apache-arrow believes any length in a flatbuffer, so one changed byte has it build a list of billions until the heap
 * is gone. This makes a length that cannot be true an error. Sound data is read as before, by every user of the library.
 */
export function boundFlatbuffers(): void {
  if (isDone) return
  isDone = true
  const lengthAt = ByteBuffer.prototype.__vector_len
  ByteBuffer.prototype.__vector_len = function (offset) {
    const length = lengthAt.call(this, offset)
    if (length < 0 || length > this.capacity())
      throw new RangeError('A list in its metadata is longer than the metadata.')
    return length
  }
}
