// A few pages, and a row at three times its size, must fit in WebAssembly's memory.

/** Sixteen times the largest page that SAS is known to write. */
export const MAX_PAGE_SIZE = 2 ** 28
export const MAX_ROW_LENGTH = 2 ** 27
