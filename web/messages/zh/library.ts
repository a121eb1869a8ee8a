import type english from '../en/library.ts';
import type { Translation } from '../sentence.ts';

export default {
  'library.pattern': '图案',
  'library.mapA': '地图 A',
  'library.mapB': '地图 B',
  'library.answer': '答案',
  'library.k': 'K',
  'library.kAt': '下标 {index} 处的 K',
  'library.ofView': '视图的 {field}',
  'library.notGrid': '{name}：必须是字符串或字符串数组。',
  'library.notRow': '{name}：有一行不是字符串。',
  'library.tooLong': '{name}：超过 64 MiB 的上限。',
  'library.notNumber': '{name}：必须是 bigint、number 或字符串。',
  'library.notWhole': '{name}：必须是整数，不能是 {value}。',
  'library.rounded': '{name}：超过 2^53，number 会丢失精度。请用 bigint 或字符串。',
  'library.notNatural': '{name}：必须是非负整数。',
  'library.badKAt': '下标 {index} 处的 K 无效。{cause}',
  'library.notList': 'K 的取值必须放在数组或其他可迭代对象中。',
  'library.tooManyKs': 'K 的个数超过 {limit} 的上限。',
  'library.notView': '视图必须有 x、y、width 和 height。',
  'library.notOptions': 'options 必须是对象。',
  'library.notSignal': 'signal 必须是 AbortSignal。',
  'library.notRule': '规则必须是字符串。',
  'library.notProgress': 'onProgress 必须是函数。',
  'library.notLang': 'lang 必须是字符串，如 "zh"。',
} satisfies Translation<typeof english>;
