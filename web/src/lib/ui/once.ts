/** A double click's second half does nothing, since by then it may land on something else. */
export function once(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}

/** For a button that takes the focus by itself: the key that led to it may still be down. */
export function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat) event.preventDefault();
}
