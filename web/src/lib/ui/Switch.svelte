<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props();
</script>

<label class="row">{label}<input type="checkbox" role="switch" bind:checked /></label>

<style>
  label {
    min-height: 2.25rem;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 3.25rem;
    height: 1.9rem;
    border-radius: var(--radius-pill);
    background: radial-gradient(circle, var(--white) 0.68rem, transparent 0.72rem) 0 / 1.9rem
      no-repeat var(--stone);
    cursor: inherit;
    appearance: none;
    transition: background 120ms;
  }

  input:checked {
    background-color: var(--accent);
    background-position: 100%;
  }
</style>
