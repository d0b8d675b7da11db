// The fixtures that have what the writer does not make.
import { column, type Recipe } from './recipe.js'
import { counting, kinds, MISSING } from './written.js'

const rows = counting(400)
const deleted = [0, 7, 8, 150, 151, 399]

export const forged: Record<string, Recipe> = {
  bits32: {
    about: '32-bit words, as SAS on Windows writes them.',
    columns: kinds,
    forged: { bits: 32, aligned: true, missingScheme: 'letter' },
  },
  big_endian_32: {
    about: 'Big-endian, 32-bit.',
    columns: kinds,
    compression: 'rle',
    forged: { bits: 32, bigEndian: true },
  },
  big_endian_64: { about: 'Big-endian, 64-bit.', columns: kinds, forged: { bigEndian: true } },
  missing_windows: {
    about: "All 28 missing values in Windows' scheme.",
    columns: [column('number', 'number', 8, '', MISSING)],
    forged: { missingScheme: 'letter' },
  },
  deleted_none: { about: 'Deleted rows on a mix page and on data pages.', columns: rows, forged: { deleted } },
  deleted_rle: { about: 'Deleted rows in a compressed file.', columns: rows, compression: 'rle', forged: { deleted } },
  moved: {
    about: 'Rows that an update moved ahead and back, compressed and not.',
    columns: rows,
    compression: 'rdc',
    forged: { movedAhead: [0, 3, 200], movedBack: [250, 399], plain: [3, 250] },
  },
  amended: { about: 'Names, labels and formats on an amendment page.', columns: kinds, forged: { amended: true } },
  signature_rows: {
    about: 'Rows, stored as they are in a compressed file, that start like metadata.',
    encoding: 'wlatin1',
    compression: 'rle',
    columns: [
      column('text', 'string', 64, '', [
        '÷÷÷÷\0\0\0\0a',
        'öööö\0\0\0\0b',
        'ýÿÿÿÿÿÿÿc',
        'ÿÿÿÿÿÿÿÿd',
        'þûÿÿÿÿÿÿe',
        '“€”',
      ]),
    ],
    forged: { plain: [0, 1, 2, 3, 4] },
  },
  no_columns: { about: 'One row, and no columns.', columns: [], forged: { rows: [[]] } },
}
