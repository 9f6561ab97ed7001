<!-- A button beside a solo board. A narrow layout puts a small label under its icon. -->
<script lang="ts">
  import Icon from '../../lib/ui/Icon.svelte';
  import type { IconName } from '../../lib/ui/icons';

  interface Props {
    icon: IconName;
    label: string;
    isPressed?: boolean;
    onclick: () => void;
  }
  const { icon, label, isPressed, onclick }: Props = $props();
</script>

<!-- A click must not focus the button, or Space would later press it again. -->
<button
  class="button"
  aria-label={label}
  aria-pressed={isPressed}
  {onclick}
  onmousedown={(event) => event.preventDefault()}
>
  <Icon name={icon} /><span>{label}</span>
</button>

<style>
  button {
    flex-flow: var(--tool-direction, row wrap);
    gap: 0 0.3em;
    align-content: center;
    margin-inline: var(--tool-margin, 0);
    padding: 0 0.1em;
    border-radius: 1.3em;
  }

  @media (pointer: coarse) {
    button {
      --touch-target: 2.75rem;
    }
  }

  [aria-pressed='true'] {
    background: var(--yellow);
    color: var(--outline);
  }

  span {
    font-size: var(--tool-label-size, 1em);
    line-height: 1.05;
    word-break: keep-all;
    overflow-wrap: anywhere;
  }
</style>
