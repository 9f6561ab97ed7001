<!-- Introduces a rival before the countdown. Any press ends it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { melody } from '../../../../lib/audio/synth';
  import { t as shared } from '../../../../lib/i18n';
  import { translator } from '../../../../lib/i18n/translator';
  import Avatar from '../../../../lib/ui/Avatar.svelte';
  import { knownLevel, rival } from '../../names';
  import Backdrop from '../Backdrop.svelte';
  import { endOnPress } from '../skipping';
  import messages from './messages';

  const { level, caption, ondone }: { level: number; caption: string; ondone: () => void } =
    $props();

  const SHOWN_MS = 2800;
  const t = translator(messages);

  onMount(() => {
    // A stronger rival has a lower call.
    melody(
      [0, 7, 12].map((pitch) => pitch + 10 - 2 * level),
      0.11,
      { gain: 0.2 },
    );
    return endOnPress(ondone, SHOWN_MS);
  });
</script>

<div class="entrance" role="status">
  <Backdrop {level} />
  <div class="band"></div>
  <div class="rival"><Avatar {level} /></div>
  <div class="words">
    <span>{caption} · {shared('level', { level })}</span>
    <strong class="shout">{rival(level).name}</strong>
    <p>{t(`hello.${knownLevel(level)}`)}</p>
  </div>
</div>

<style>
  .entrance {
    position: absolute;
    inset: 0;
    z-index: 6;
    display: flex;
    flex-wrap: wrap;
    gap: 2cqmin 6cqmin;
    place-content: center;
    align-items: center;
    overflow: hidden;
  }

  .band {
    position: absolute;
    inset: 29% -10%;
    z-index: -1;
    border-block: 1cqmin solid var(--yellow);
    background: repeating-linear-gradient(
      -60deg,
      var(--rival) 0 4cqmin,
      var(--rival-edge) 0 8cqmin
    );
    rotate: -5deg;
    animation: sweep 300ms ease-out;
  }

  .rival {
    width: 52cqmin;
    animation: arrive 600ms 100ms var(--bounce) backwards;
  }

  .words {
    display: grid;
    gap: 2cqmin;
    justify-items: center;
    width: min(88cqw, max(56cqmin, 20rem));
    text-align: center;
  }

  span {
    padding: 0.1em 0.9em;
    border-radius: var(--radius-pill);
    background: var(--outline);
    color: var(--white);
    font-size: max(2.8cqmin, 0.9rem);
    font-weight: 600;
  }

  strong {
    font-size: 13cqmin;
    animation: pop-in 400ms 350ms var(--bounce) backwards;
  }

  p {
    padding: 0.5em 1em;
    border: 3px solid var(--outline);
    border-radius: 0.2em 1.2em 1.2em;
    background: var(--white);
    color: var(--outline);
    font-size: max(3.2cqmin, 1.05rem);
    font-weight: 600;
    line-height: 1.25;
    text-wrap: balance;
    animation: pop-in 300ms 650ms var(--bounce) backwards;
  }

  @keyframes sweep {
    from {
      translate: 100% 0;
    }
  }

  @keyframes arrive {
    from {
      rotate: 40deg;
      translate: 100cqw 0;
    }
  }
</style>
