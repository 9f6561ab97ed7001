<script lang="ts">
  import { t } from '../i18n';
  import { MAX_NAME_LENGTH } from '../storage/settings';

  interface Props {
    label: string;
    value: string;
    placeholder?: string;
  }

  let { label, value = $bindable(), placeholder = t('anonymous') }: Props = $props();
</script>

<label class="row">
  {label}
  <!-- Text composed with an IME can exceed maxlength. -->
  <input
    class="field"
    bind:value={() => value, (typed) => (value = typed.slice(0, MAX_NAME_LENGTH))}
    maxlength={MAX_NAME_LENGTH}
    {placeholder}
    autocomplete="off"
    spellcheck="false"
  />
</label>

<style>
  label {
    white-space: nowrap;
  }

  input {
    width: 12.5rem;
  }
</style>
