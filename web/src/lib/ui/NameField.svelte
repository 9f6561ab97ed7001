<script lang="ts">
  import { t } from '../i18n';
  import { MAX_NAME_LENGTH } from '../storage/settings';

  let { label, value = $bindable() }: { label: string; value: string } = $props();
</script>

<label class="row">
  {label}
  <!-- Text composed with an IME can exceed maxlength. -->
  <input
    class="field"
    bind:value={() => value, (typed) => (value = typed.slice(0, MAX_NAME_LENGTH))}
    maxlength={MAX_NAME_LENGTH}
    placeholder={t('anonymous')}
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
