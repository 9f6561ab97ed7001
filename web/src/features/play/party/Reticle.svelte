<!-- The sign for aiming. -->
<script lang="ts"></script>

<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d="M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M12 2v6M12 16v6M2 12h6M16 12h6" />
</svg>

<style>
  svg {
    flex: none;
    width: 1.15em;
    fill: none;
    stroke: currentcolor;
    stroke-linecap: round;
    stroke-width: 2.8;
  }
</style>
