<!-- Reads one person's gestures from their part of the screen. It draws nothing. -->
<script lang="ts">
  import type { Controls } from '../controls';
  import type { Gestures } from '../gestures';
  import type { Sample } from './stroke';
  import { Swiper } from './swiper';

  interface Props {
    area: HTMLElement;
    /** The area is divided into this many zones, from left to right. */
    zones: number;
    zone: number;
    controls: Controls;
    seat: number;
    gestures: Omit<Gestures, 'pieceOf'>;
    piece: string | undefined;
  }
  const props: Props = $props();
  // These are derived one by one, so that new props with the same values drop no finger.
  const area = $derived(props.area);
  const controls = $derived(props.controls);
  const seat = $derived(props.seat);
  const gestures = $derived(props.gestures);

  const swiper = $derived(new Swiper(controls, seat, gestures));
  $effect(() => swiper.setPiece(props.piece));

  const sampleOf = ({ clientX, clientY, timeStamp }: PointerEvent): Sample => ({
    x: clientX,
    y: clientY,
    time: timeStamp,
  });

  const isOnControl = ({ target }: Event) =>
    target instanceof Element && target.closest('a, button, dialog') !== null;

  function land(event: PointerEvent) {
    const { left, width } = area.getBoundingClientRect();
    const place = ((event.clientX - left) / width) * props.zones - props.zone;
    if (event.button !== 0 || place < 0 || place >= 1) return;
    // A new touch catches a piece that was flicked.
    swiper.stopLowering();
    const canvas = area.querySelector<HTMLElement>(`[data-seat="${seat}"] .well canvas`);
    if (!canvas || isOnControl(event)) return;
    const cell = canvas.offsetWidth / gestures.columns;
    swiper.land(event.pointerId, sampleOf(event), cell, place < 0.5 ? 'tapLeft' : 'tapRight');
  }

  $effect(() => {
    const own = swiper;
    const abort = new AbortController();
    const { signal } = abort;
    area.addEventListener('pointerdown', land, { signal });
    // Neither the page's scrolling nor its menu may take a finger away.
    for (const type of ['touchmove', 'contextmenu']) {
      const keep = (event: Event) => isOnControl(event) || event.preventDefault();
      area.addEventListener(type, keep, { signal, passive: false });
    }
    addEventListener('pointermove', (one) => own.move(one.pointerId, sampleOf(one)), { signal });
    addEventListener('pointerup', (one) => own.lift(one.pointerId, sampleOf(one)), { signal });
    addEventListener('pointercancel', (one) => own.cancel(one.pointerId), { signal });
    addEventListener('blur', () => own.cancel(), { signal });
    return () => {
      abort.abort();
      own.cancel();
    };
  });
</script>
