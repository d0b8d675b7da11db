import { SasError } from '../errors.js'
import type { TextPlan } from '../kernel/kernel.js'
import { CODE_PAGES } from './code-pages.js'

/**
 * `header code:SAS's name:how it is decoded`. The last is a key of CODE_PAGES or a label for TextDecoder, and is the
 * name when left out. Vendor supersets stand in for their standards, since SAS does not check the bytes that it stores.
 * A `!` marks the reverse: the platform has only a sibling, so only what the two share is accepted.
 */
const ENCODINGS = `20:utf-8 28:us-ascii:ascii 29:latin1:cp1252 30:latin2:iso88592 31:latin3:iso88593 32:latin4:iso88594
33:cyrillic:iso88595 34:arabic:iso88596 35:greek:iso88597 36:hebrew:iso88598 37:latin5:cp1254 38:latin6:iso885910
39:thai:cp874 40:latin9:iso885915 41:pcoem437:cp437 42:pcoem850:cp850 43:pcoem852:cp852 44:pcoem857:cp857
45:pcoem858:cp858 46:pcoem862:cp862 47:pcoem864:cp864 48:pcoem865:cp865 49:pcoem866:cp866 50:pcoem869:cp869
51:pcoem874:cp874 52:pcoem921:cp921 53:pcoem922:cp922 54:pcoem1129:cp1129 55:msdos720:cp720 56:msdos737:cp737
57:msdos775:cp775 58:pcoem860:cp860 59:pcoem863:cp863 60:wlatin2:cp1250 61:wcyrillic:cp1251 62:wlatin1:cp1252
63:wgreek:cp1253 64:wturkish:cp1254 65:whebrew:cp1255 66:warabic:cp1256 67:wbaltic:cp1257 68:wvietnamese:cp1258
69:aroman:macroman 70:aarabic:macarabic 71:ahebrew:machebrew 72:agreek:macgreek 73:athai:macthai
75:aturkish:macturkish 76:aukrainian:macukraine 118:ms-950:big5 119:euc-tw:ascii 123:big5 125:euc-cn:gb18030
126:ms-936:gb18030 128:ibm-1381:!gb18030 134:euc-jp 136:ms-932:shift_jis 137:ibm-942:!shift_jis
138:shift-jis:shift_jis 140:euc-kr 141:ms-949:euc-kr 142:ibm-949:!euc-kr 163:aiceland:maciceland 167:iso-2022-jp
168:iso-2022-kr 169:iso-2022-cn 172:iso-2022-cn-ext:iso-2022-cn 204:any:cp1252 205:gb18030 227:latin8:iso885914
242:latin7:iso885913 245:acroatian:maccroatian 246:acyrillic:maccyrillic 247:aromania:macromania
248:shift-jis2004:!shift_jis`
  .split(/\s/)
  .map((entry) => {
    const [code, name = '', charset = name] = entry.split(':')
    return { code: Number(code), name, charset }
  })

const ALIASES: Record<string, string> = {
  ascii: 'usascii',
  iso88591: 'latin1',
  iso88599: 'latin5',
  iso885911: 'thai',
  tis620: 'thai',
  macintosh: 'aroman',
  gbk: 'gb18030',
  gb2312: 'gb18030',
  zpce: 'ibm1381',
  sjis: 'shiftjis',
  windows31j: 'ms932',
  cp932: 'ms932',
  cp936: 'ms936',
  cp949: 'ms949',
  cp950: 'ms950',
}

const EBCDIC = /^(78|8[7-9]|9[01589]|10[2-589]|11[0-27]|12[49]|13[09]|173|18[3-9]|19\d|20[078]|21[12]|23[4-8])$/

export interface Encoding {
  readonly name: string
  readonly charset: string
  /** Left out for an encoding that SAS has no code for. */
  readonly code?: number
}

/** SAS's name for a header code; null when the file records none. */
export function encodingName(code: number): string | null {
  if (code === 0) return null
  return (
    ENCODINGS.find((entry) => entry.code === code)?.name ?? `${EBCDIC.test(`${code}`) ? 'ebcdic' : 'unknown'}-${code}`
  )
}

/** What the header declares. Under an unknown code only ASCII is certain. */
export function declaredEncoding(code: number): Encoding {
  const name = encodingName(code)
  if (name?.startsWith('ebcdic')) {
    throw new SasError(
      'UNSUPPORTED',
      `The file's text is EBCDIC (encoding code ${code}), which is not supported. Have SAS save a copy with ENCODING='utf-8'.`,
    )
  }
  if (name === null) return { name: 'wlatin1 (assumed, as the file names none)', charset: 'cp1252' }
  return ENCODINGS.find((entry) => entry.code === code) ?? { name, charset: 'ascii' }
}

const squeeze = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, '')

export function encodingNamed(name: string): Encoding {
  const spelled = squeeze(name)
  const asCodePage = spelled.replace(/^(windows|win|ibm|ms|dos)(?=\d+$)/, 'cp')
  for (const candidate of [spelled, asCodePage]) {
    const key = Object.hasOwn(ALIASES, candidate) ? ALIASES[candidate] : candidate
    const known = ENCODINGS.find((entry) => squeeze(entry.name) === key)
    if (known) return known
    if (Object.hasOwn(CODE_PAGES, candidate)) {
      // Where several share a table, the Windows or DOS page is the one that has all of it.
      return (
        ENCODINGS.findLast((entry) => entry.charset === candidate && entry.name !== 'any') ?? {
          name,
          charset: candidate,
        }
      )
    }
  }
  throw new SasError(
    'BAD_OPTION',
    `Unknown encoding ${JSON.stringify(name)}. Use SAS's name or a common one, such as utf-8, wlatin1, cp1250, latin9 or shift-jis.`,
  )
}

export function textPlan({ charset }: Encoding, replaceInvalid: boolean): TextPlan {
  return { charset, codePage: CODE_PAGES[charset], replaceInvalid }
}
