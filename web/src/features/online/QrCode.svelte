<script lang="ts">
  import { qrCode } from '$generated/wasm/asobiba_wasm_online';

  const { text, label }: { text: string; label: string } = $props();

  /** Scanners need a light border of this many modules. */
  const BORDER = 4;

  const modules = $derived([...qrCode(text)]);
  const size = $derived(Math.sqrt(modules.length));
  const path = $derived(
    modules
      .map((isDark, at) => (isDark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : ''))
      .join(''),
  );
</script>

<svg
  viewBox="{-BORDER} {-BORDER} {size + 2 * BORDER} {size + 2 * BORDER}"
  role="img"
  aria-label={label}
>
  <path d={path} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: var(--radius-s);
    background: var(--white);
    fill: var(--outline);
    shape-rendering: crispedges;
  }
</style>
