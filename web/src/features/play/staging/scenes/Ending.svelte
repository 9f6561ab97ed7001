<!-- The curtain call after the last rival is beaten. With reduced motion it is a still picture. -->
<script lang="ts">
  import { me } from '../../../../lib/net/me.svelte';
  import Avatar from '../../../../lib/ui/Avatar.svelte';
  import { rivals } from '../../../../lib/ui/avatars';
  import Dialog from '../../../../lib/ui/Dialog.svelte';
  import { ownName, rival, shownName } from '../../names';
  import { lineOf, t } from './text';

  const { ondone }: { ondone: () => void } = $props();

  /** Each firework's place in percent, its size and its colour. */
  const FIREWORKS = [
    [12, 20, 30, 'red'],
    [86, 16, 36, 'yellow'],
    [26, 46, 18, 'cyan'],
    [74, 44, 20, 'pink'],
    [5, 54, 16, 'green'],
    [95, 50, 16, 'orange'],
  ] as const;
</script>

<div class="ending">
  <Dialog
    title={t('champion')}
    shape="screen"
    isClosable={false}
    ignoresStrayInput
    oncancel={ondone}
  >
    {#each FIREWORKS as [left, top, size, colour], at (at)}
      <i
        style:left="{left}%"
        style:top="{top}%"
        style:width="{size}vmin"
        style:color="var(--{colour})"
        style:--at={at}
      ></i>
    {/each}
    <div class="hero">
      <svg viewBox="0 0 60 34" aria-hidden="true">
        <path d="M8 31L3 8l15 10L30 3l12 15L57 8l-5 23z" />
      </svg>
      <Avatar level={null} avatar={me.avatar} mood="happy" />
    </div>
    <div class="story">
      <p><strong>{rival(rivals.length).name}</strong> <q>{lineOf(rivals.length, 'loses')}</q></p>
      <p>{t('story', { name: shownName(ownName()) })} {t('thanks')}</p>
    </div>
    <ol>
      {#each { length: rivals.length }, at}
        <li style:--at={at}><Avatar level={at + 1} mood="happy" />{rival(at + 1).name}</li>
      {/each}
    </ol>
    <button class="button primary" onclick={ondone}>{t('goOn')}</button>
  </Dialog>
</div>

<style>
  .ending :global(dialog) {
    --focus: var(--yellow);

    background: linear-gradient(#0e1330, #2a2468 60%, #8a3a6b);
    color: var(--white);
  }

  .ending :global(dialog .stack) {
    position: relative;
    gap: 2.2dvh;
    place-content: center;
    justify-items: center;
    min-height: 100%;
    overflow: hidden;
    isolation: isolate;
  }

  .ending :global(dialog .stack h2) {
    color: var(--yellow);
    font-size: clamp(1.4rem, 7vmin, 4rem);
    animation: pop-in 600ms var(--bounce);
  }

  i {
    position: absolute;
    z-index: -1;
    aspect-ratio: 1;
    background: repeating-conic-gradient(currentcolor 0 4deg, transparent 0 20deg);
    opacity: 0.4;
    translate: -50% -50%;
    mask: radial-gradient(
      closest-side,
      transparent 25%,
      #000 26% 45%,
      transparent 46% 58%,
      #000 59% 82%,
      transparent 83% 92%,
      #000 93% 99%,
      transparent
    );
    animation: burst 1800ms calc(var(--at) * 450ms) ease-out 4 backwards;
  }

  .hero {
    width: min(22dvh, 34vw);
    animation: pop-in 700ms 300ms var(--bounce) backwards;
  }

  .hero > svg {
    position: relative;
    z-index: 1;
    display: block;
    width: 50%;
    margin: 0 auto -8%;
    fill: var(--yellow);
    stroke: var(--outline);
    stroke-linejoin: round;
    stroke-width: 3;
  }

  .story {
    display: grid;
    gap: var(--space-2);
    max-width: 38rem;
    font-size: clamp(0.9rem, 2.4vmin, 1.25rem);
    text-align: center;
    animation: pop-in 500ms 900ms backwards;
  }

  strong {
    color: var(--yellow);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: var(--space-2) 1.5vw;
    width: min(100%, 70rem, 170dvh);
    font-size: clamp(0.7rem, 1.3vw, 1rem);
    text-align: center;
    white-space: nowrap;
  }

  li {
    animation: pop-in 400ms calc(1500ms + var(--at) * 350ms) var(--bounce) backwards;
  }

  button {
    padding-inline: 2em;
  }

  @media (orientation: portrait) {
    ol {
      grid-template-columns: repeat(5, minmax(0, 1fr));
      width: min(100%, 44dvh);
    }

    .hero {
      width: 14dvh;
    }
  }

  @media (height < 32rem) {
    .hero {
      width: 14dvh;
    }

    .story p:first-child {
      display: none;
    }
  }

  @keyframes burst {
    from {
      opacity: 0;
      scale: 0.1;
    }

    30% {
      opacity: 1;
    }
  }
</style>
