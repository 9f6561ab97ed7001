<script lang="ts">
  const COLOURS = ['red', 'yellow', 'green', 'blue', 'purple', 'orange', 'cyan'];
  const bits = Array.from({ length: 60 }, (_, at) => ({
    colour: `var(--${COLOURS[at % COLOURS.length]})`,
    across: Math.random() * 2 - 1,
    up: Math.random(),
  }));
</script>

<div aria-hidden="true">
  {#each bits as { colour, across, up }, at (at)}
    <i style:background={colour} style:--across={across} style:--up={up}></i>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 4;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: 45%;
    left: 50%;
    width: 0.9rem;
    height: 0.9rem;
    border-radius: 20%;
    opacity: 0;
    animation: toss 1900ms 200ms;
  }

  @keyframes toss {
    from {
      opacity: 1;
      animation-timing-function: ease-out;
    }

    35% {
      translate: calc(var(--across) * 38vw) calc(var(--up) * -48vh);
      animation-timing-function: ease-in;
    }

    to {
      opacity: 1;
      rotate: calc(var(--across) * 3turn);
      translate: calc(var(--across) * 52vw) 60vh;
    }
  }
</style>
