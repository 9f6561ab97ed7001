<script lang="ts">
  import { BOT_TAG } from './botName';
</script>

<span>{BOT_TAG}</span>

<style>
  span {
    display: inline-block;
    padding: 0 0.4em;
    border-radius: 0.45em;
    background: var(--rival);
    color: var(--white);
    font-size: max(0.62em, 0.6rem);
    font-weight: 600;
    letter-spacing: 0.04em;
    line-height: 1.45;
    vertical-align: 0.15em;
  }
</style>
