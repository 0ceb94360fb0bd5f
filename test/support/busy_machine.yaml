# For a test that is not about the safeguards' deadlines. Another test's graph may be starting on the same two cores.
/**/director: {ros__parameters: {max_lag_s: 60.0, judge_timeout_s: 10.0}}
/**/listener: {ros__parameters: {max_lag_s: 60.0, threads: 1}}  # two threads would wait for each other
/**/speaker: {ros__parameters: {threads: 1}}
/**/knowledge: {ros__parameters: {threads: 1}}
/**/motion_server: {ros__parameters: {heartbeat_timeout_s: 5.0}}
