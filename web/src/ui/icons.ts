/** Strokes on a 24 × 24 grid. */
export const icons = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  down: 'M5 9l7 7 7-7',
  turnLeft: 'M4.5 4v5.5H10M5.2 9.3A7.6 7.6 0 1 1 5.6 16.5',
  turnRight: 'M19.5 4v5.5H14M18.8 9.3A7.6 7.6 0 1 0 18.4 16.5',
  turnHalf: 'M6 19v-8a6 6 0 0 1 12 0v8M14 15.5l4 4 4-4',
  softDrop: 'M5 9l7 7 7-7',
  hardDrop: 'M6 3.5l6 5 6-5M6 10l6 5 6-5M5 20h14',
  hold: 'M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3M9 8v8M15 8v8M9 12h6',
  undo: 'M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10',
  redo: 'M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H14',
  flip: 'M12 3v18M8 7.5v9H3zM16 7.5v9h5z',
  bulb: 'M9 17c0-3-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 4.5-3 7.5zM10 21h4',
  retry:
    'M4.5 11a7.5 7.5 0 0 1 13.8-3.3M19 3.5V8h-4.5M19.5 13a7.5 7.5 0 0 1-13.8 3.3M5 20.5V16h4.5',
  shuffle: 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3',
  play: 'M8 5.5v13L19 12z',
  pause: 'M8.5 6v12M15.5 6v12',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 6v12M6 12h12',
  minus: 'M6 12h12',
  settings:
    'M4 7h7M17 7h3M4 17h3M13 17h7M11 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M7 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  sound: 'M3.5 9.5v5H7l5 4v-13l-5 4zM15.8 9a4.5 4.5 0 0 1 0 6M18.6 6a8.5 8.5 0 0 1 0 12',
  muted: 'M3.5 9.5v5H7l5 4v-13l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.4-1.8 2.8M12 19v.01',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11M7 10.5l5 5 5-5M5 20h14',
  eye: 'M2.5 12C7 4.5 17 4.5 21.5 12 17 19.5 7 19.5 2.5 12zM12 12v.01',
  folder: 'M3.5 6h6l2 2.5h9V19h-17z',
  globe: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  history: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3.5 2',
  menu: 'M5 7h14M5 12h14M5 17h14',
  person: 'M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20.5c1.5-6 13.5-6 15 0',
  records: 'M9.5 6.5H20M9.5 12H20M9.5 17.5H20M4.5 6.5v.01M4.5 12v.01M4.5 17.5v.01',
  share: 'M12 15V4M7.5 8L12 3.5 16.5 8M5 12v8h14v-8',
  trophy:
    'M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7 6H3.5c0 3 1.5 5 4 5M17 6h3.5c0 3-1.5 5-4 5M12 15v5M8 20h8',
} as const;

export type IconName = keyof typeof icons;
