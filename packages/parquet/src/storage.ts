/** Parquet's physical types, by their numbers in the format. Both compilers read this file. */
export enum Storage {
  Boolean,
  Int32,
  Int64,
  Int96,
  Float,
  Double,
  Bytes,
  Fixed,
}
