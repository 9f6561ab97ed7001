<!--
  A speech bubble over the face in the nearest positioned parent. Screen readers get an announcement
  instead.
-->
<script lang="ts">
  const { text }: { text: string | undefined } = $props();
</script>

<div aria-hidden="true">
  {#key text}
    {#if text}<span class="bubble">{text}</span>{/if}
  {/key}
</div>

<style>
  div {
    position: absolute;
    inset: var(--bubble-top, -0.9em) 0 auto;
    z-index: 4;
    display: flex;
    justify-content: var(--bubble-align, center);
    pointer-events: none;
  }

  .bubble {
    padding: 0.15em 0.7em;
    border: 2px solid var(--outline);
    border-radius: 1em 1em 1em 0.2em;
    background: var(--white);
    color: var(--outline);
    font-size: var(--bubble-size, 1em);
    font-weight: 600;
    white-space: nowrap;
    animation: pop-in 250ms var(--bounce);
  }
</style>
