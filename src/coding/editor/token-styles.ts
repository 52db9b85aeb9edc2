import { tags, type Tag } from '@lezer/highlight';
import { themed } from '../../ui/tokens.js';

export const TOKEN_STYLES: {
  tag: Tag | Tag[];
  color: string;
  fontWeight?: string;
  fontStyle?: string;
}[] = [
  {
    tag: [tags.keyword, tags.bool, tags.null],
    color: themed('#7a22c4', '#dfb8ff'),
    fontWeight: '700',
  },
  { tag: tags.string, color: themed('#0f6334', '#93ecb8') },
  { tag: tags.number, color: themed('#9c3a00', '#ffc48f') },
  { tag: tags.comment, color: 'var(--soft)', fontStyle: 'italic' },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
    color: themed('#1443c4', '#b0c8ff'),
  },
];
