/** Emoji and ideographs that are two columns wide by themselves. */
export const wide =
  /[\u4e00-\u9fff\u2615\u{1f330}-\u{1f335}\u{1f337}-\u{1f37c}\u{1f37e}-\u{1f393}\u{1f400}-\u{1f43e}\u{1f950}-\u{1f991}\u{1f9c0}]/gu;
