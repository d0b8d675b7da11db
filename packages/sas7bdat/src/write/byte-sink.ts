/** Where bytes go. Calls never overlap, except for an `abort` after a signal, and nothing should look finished before `commit`. */
export interface ByteSink {
  /** Appends. The bytes are the sink's to keep. */
  write(bytes: Uint8Array): unknown
  /** Replaces bytes that were written. */
  patch?(bytes: Uint8Array, offset: number): unknown
  commit(): unknown
  /** Called after any failure, one of `commit` included. */
  abort(reason?: unknown): unknown
}
