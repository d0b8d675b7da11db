import type { ValueType } from '../dataset.js'

const LANGUAGE = '(EUR|AFR|CAT|CRO|CSY|DAN|DES|DEU|ENG|ESP|FIN|FRA|FRS|HUN|ITA|MAC|NLD|NOR|POL|PTG|RUS|SLO|SVE)DF'
const NATIONAL = 'CP|[LMS]|MD[LMS]?|MN|WN?|Y[MQ][LMS]?|YR|YW'
const ISO = '(B|E|IS|ND)8601'

const anyOf = (names: string) => new RegExp(`^(${names.split(/\s+/).join('|')})$`, 'i')

/** Whole names only, since prefixes mislead: DATE shows days, DATEAMPM and DTDATE show seconds. */
const TEMPORAL_FORMATS: [ValueType, RegExp][] = [
  [
    'date',
    anyOf(`DATE DAY (DDMMYY|MMDDYY|YYMMDD|MMYY|YYMM|YYQR?)[BCDNPS]? DOWNAME JULDAY JULIAN MONNAME MONTH MONYY YYMON QTRR?
      YEAR YYQZ WEEKDAT[EX] WEEKDAY WORDDAT[EX] (YY)?WEEK[UVW] J?NENGO MINGUO HDATE HEBDATE PDJUL[GI] ${ISO}DA
      NLDATE(${NATIONAL})? ${LANGUAGE}(DD|DE|DN|DWN|MN|MY|WDX|WKX)`),
  ],
  [
    'datetime',
    anyOf(`DATETIME DATEAMPM MDYAMPM DT(DATE|MONYY|WKDATX|YEAR|YYQC|WEEKV) ${ISO}(D[NTXZ]|LX)
      NLDATM(${NATIONAL}|AP|DT|TM|[TW]?Z)? ${LANGUAGE}DT`),
  ],
  // SAS's times can be negative or pass 24 hours.
  ['duration', anyOf(`TIME TIMEAMPM TOD HHMM HOUR MMSS NLTIME NLTIMAP ${ISO}(T[MXZ]|LZ)`)],
]

/** What a numeric column holds, going by its format's name. */
export function valueTypeOfFormat(name: string): ValueType {
  return (name && TEMPORAL_FORMATS.find(([, names]) => names.test(name))?.[0]) || 'number'
}

/** Takes `DATETIME22.3` apart. A format's name never ends in a digit. */
export function parseFormatText(text: string): { name: string; width: number; decimals: number } {
  const [, name = text, width, decimals] =
    /^([^.]*[^.\d])?(\d{0,5})(?:\.(\d{0,5}))?$/.exec(text)?.map((part) => part ?? '') ?? []
  return { name, width: Number(width ?? 0), decimals: Number(decimals ?? 0) }
}

/** A format as SAS prints it, such as `DATE9.` or `8.2`; empty if there is none. */
export function formatText(name: string, width: number, decimals: number): string {
  return name || width || decimals ? `${name}${width || ''}.${decimals || ''}` : ''
}
