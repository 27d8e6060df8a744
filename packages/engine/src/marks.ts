// How links begin. A page can tell them apart without the code that reads them.

export const MATCH_MARK = '#match=';
export const POSITION_MARK = '#position=';
