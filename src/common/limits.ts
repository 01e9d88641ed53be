export const limits = {
  boardSide: 12,
  players: 8,
  nameLength: 24,
  faceLength: 300,
  revealSeconds: 60,
  fileMegabytes: 20,
  deckLines: 2_000_000,
  lineLength: 4096,
  simulatedGames: 10_000_000,
} as const;
