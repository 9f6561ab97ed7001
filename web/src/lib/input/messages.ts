// None of these is shown with the default settings before the first move. The prefix keeps their
// characters out of the first fonts.
export default {
  'controls.style': ['Play with', '操作方法'],
  'controls.buttons': ['Buttons', 'ボタン'],
  'controls.swipe': ['Swipe and tap', 'スワイプ'],
  'controls.leftHanded': ['Left-handed buttons', '左きき用のボタン配置'],
  'controls.vibration': ['Vibration', '振動'],

  'controls.gestures': ['Gestures', 'ジェスチャー'],
  'controls.drag': ['Drag', 'ドラッグ'],
  'controls.tap': ['Tap a side', '左右タップ'],
  'controls.dragLeft': ['Drag left', '左へドラッグ'],
  'controls.dragRight': ['Drag right', '右へドラッグ'],
  'controls.tapLeft': ['Tap the left half', '左半分をタップ'],
  'controls.tapRight': ['Tap the right half', '右半分をタップ'],
  'controls.dragDown': ['Drag down', '下ドラッグ'],
  'controls.flickDown': ['Flick down', '下フリック'],
  'controls.swipeUp': ['Swipe up', '上スワイプ'],

  'controls.move': ['Move', '移動'],
  'controls.turn': ['Turn', '回転'],
  'controls.lower': ['Lower', 'おろす'],
  'controls.drop': ['Drop', '落とす'],
  'controls.hold': ['Hold', 'ホールド'],
} as const;
