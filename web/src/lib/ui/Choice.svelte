<!-- A radio group whose options are side by side. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    options: [Value, string][];
    value: Value;
    /** The label goes above the options, which get the whole width. */
    isStacked?: boolean;
    /** Hides the label from all but screen readers. */
    isUnlabelled?: boolean;
  }
  let {
    label,
    options,
    value = $bindable(),
    isStacked = false,
    isUnlabelled = false,
  }: Props = $props();
  const id = $props.id();
</script>

<div class={['choice', { stacked: isStacked }]} role="radiogroup" aria-labelledby={id}>
  <span {id} class={{ unseen: isUnlabelled }}>{label}</span>
  <div class="options">
    {#each options as [option, text] (option)}
      <label>
        <input class="cover" type="radio" name={id} value={option} bind:group={value} />
        {text}
      </label>
    {/each}
  </div>
</div>

<style>
  .choice {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    align-items: center;
    justify-content: space-between;
  }

  .options {
    display: flex;
    padding: 3px;
    border-radius: var(--radius-pill);
    background: var(--sunken);
  }

  .stacked .options {
    flex-wrap: wrap;
    border-radius: 1.4rem;
    width: 100%;
  }

  label {
    position: relative;
    display: grid;
    flex: auto;
    place-items: center;
    min-width: var(--touch-target);
    height: 2.4rem;
    padding: 0 0.8em;
    border-radius: var(--radius-pill);
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 600;
    white-space: nowrap;
    cursor: pointer;
  }

  .stacked label {
    padding: 0 0.4em;
  }

  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
