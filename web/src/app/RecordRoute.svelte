<!-- A record's page, with the study feature's screens plugged in. -->
<script lang="ts">
  import { setStudyScreens } from '../features/records/studyScreens';
  import ViewerPage from '../features/records/ViewerPage.svelte';

  setStudyScreens({
    recordStudy: () => import('../features/study/RecordStudy.svelte'),
    takeOverOffer: () => import('../features/study/takeOver/Offer.svelte'),
  });
</script>

<ViewerPage />
