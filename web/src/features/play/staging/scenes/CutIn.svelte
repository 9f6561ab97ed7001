<!-- Celebrates a feat. It covers only its positioned parent, a name plate, and so hides no cell. -->
<script lang="ts">
  import Avatar from '../../../../lib/ui/Avatar.svelte';
  import type { Face } from '../../../../lib/ui/avatars';

  const { face, text }: { face: Face; text: string } = $props();
</script>

<div class="cut-in" aria-hidden="true">
  <div class="panel-of-rays">
    <div class="hero">
      <Avatar level={face.level} isBot={face.isBot} avatar={face.avatar} mood="happy" />
    </div>
    {#key text}<strong class="shout">{text}</strong>{/key}
  </div>
</div>

<style>
  .cut-in {
    position: absolute;
    inset: 0;
    z-index: 4;
    container-type: size;
    pointer-events: none;
  }

  .panel-of-rays {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: 100%;
    overflow: hidden;
    border: 3px solid var(--outline);
    border-radius: var(--radius-m);
    background: repeating-conic-gradient(
      var(--side) 0 12deg,
      color-mix(in srgb, var(--side) 55%, var(--yellow)) 0 24deg
    );
    animation: unfold 180ms ease-out;
  }

  .hero {
    flex: none;
    width: min(80cqw, 66cqh);
    margin-bottom: -6cqmin;
    rotate: -8deg;
    animation: pop-in 350ms var(--bounce);
  }

  strong {
    z-index: 1;
    font-size: min(19cqw, 22cqh);
    text-align: center;
    white-space: normal;
    animation: pop-in 250ms var(--bounce);
  }

  @container (aspect-ratio > 1.7) {
    .panel-of-rays {
      flex-direction: row;
      gap: 2cqw;
    }

    .hero {
      width: 105cqh;
      margin: 0;
    }

    strong {
      font-size: min(12cqw, 46cqh);
    }
  }

  @keyframes unfold {
    from {
      scale: 1 0;
    }
  }
</style>
