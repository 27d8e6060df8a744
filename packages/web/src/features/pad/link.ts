/** The open pad is in the address, so that a reload comes back to it. */
export const PAD_MARK = '#pad=';
