import { load } from 'paili';

export const paili = await load();
export const { mahjong, doudizhu } = paili;
