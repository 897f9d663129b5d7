# A run file's cells in the table of scripts/matrix. $resting names the probes that rest on the C
# library. Fails unless everything else passed and every case ran.
def sum(field): map(field // 0) | add // 0;
def judged: sum(.total) - sum(.excluded);

(.items | map(select(.name | IN($resting[])))) as $with
| (.items - $with) as $without
| "\($without | sum(.passed)) of \($without | judged) | \($with | sum(.passed)) of \($with | judged) | ",
  "\($with | sum(.not_comparable)) | \($with | sum(.failed)) | ",
  if ($without | sum(.passed) == judged and judged > 0)
     and ($with | sum(.errored) + sum(.not_run) == 0)
     and (.problems // [] | length == 0)
  then empty else "" | halt_error(1) end
