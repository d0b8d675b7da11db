import type { ByteSink } from '../write/byte-sink.js'

/** A private temporary file. It leaves nothing behind, even if the process is killed. */
export interface Scratch {
  append(bytes: Uint8Array): Promise<void>
  read(into: Uint8Array, offset: number): Promise<number>
  close(): Promise<void>
}

/** What the writer needs of a file system. `#files` resolves to Node's or a browser's. */
export interface Files {
  /** Also gives the file's folder, and its name less the extension. */
  create(place: string | URL, overwrite: boolean): Promise<{ sink: ByteSink; folder: string; stem: string }>
  scratch(folder: string | undefined): Promise<Scratch>
}
