/** Where bytes go. Calls never overlap, except for an `abort` after a signal, and nothing should look finished before `commit`. */
export interface ByteSink {
  /** False says that it is done with the bytes when `write` ends, so that their memory can be used again. */
  readonly keepsBytes?: boolean
  /** Appends. The bytes are the sink's to keep. */
  write(bytes: Uint8Array): unknown
  /** Replaces bytes that were written. */
  patch?(bytes: Uint8Array, offset: number): unknown
  commit(): unknown
  /** Called after any failure, one of `commit` included. */
  abort(reason?: unknown): unknown
}
