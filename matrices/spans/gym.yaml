# Written by `envsmith matrix spans`, from the source of gym 0.15 0.16 0.17 0.18 0.19 0.20 0.21 0.22 0.23 0.24 0.25 0.26
<0.19:
  gym.core: env_closer
<0.20:
  gym.envs: algorithmic atari
  gym.envs.toy_text: guessing_game hotter_colder kellycoinflip nchain roulette
<0.21:
  gym.envs: frameskip game name nondeterministic obs_type
<0.22:
  gym: GoalEnv
  gym.core: GoalEnv closer error
  gym.envs: kwargs reward_type robotics suffix unittest
  gym.envs.classic_control: rendering
  gym.envs.toy_text: discrete
  gym.logger: MIN_LEVEL
<0.23:
  gym.envs.mujoco: striker thrower
  gym.utils: atomic_write closer json_utils
  gym.wrappers: Monitor monitor
  gym.wrappers.monitoring: stats_recorder
'>=0.17':
  gym.error: CustomSpaceError
  gym.spaces: flatten_space
  gym.vector: VectorEnvWrapper
'>=0.18':
  gym.wrappers: TimeAwareObservation time_aware_observation
'>=0.19':
  gym.utils: env_checker
'>=0.20':
  gym.wrappers: NormalizeObservation NormalizeReward RecordVideo capped_cubic_video_schedule normalize record_video
'>=0.20,<0.21':
  gym.envs: default_kwargs
'>=0.21':
  gym.logger: deprecation
  gym.wrappers: order_enforcing
'>=0.22':
  gym: notice
  gym.core: ActType ObsType seeding
  gym.envs.toy_text: utils
  gym.error: NameNotFound NamespaceNotFound RegistrationError VersionNotFound
  gym.logger: min_level
  gym.wrappers: OrderEnforcing
'>=0.22,<0.26':
  gym.core: RandomNumberGenerator deprecation
'>=0.24':
  gym.core: warn
  gym.envs.mujoco: ant_v4 half_cheetah_v4 hopper_v4 humanoid_v4 humanoidstandup_v4 inverted_double_pendulum_v4 inverted_pendulum_v4
    mujoco_rendering pusher_v4 reacher_v4 swimmer_v4 walker2d_v4
  gym.utils: passive_env_checker
  gym.wrappers: AutoResetWrapper VectorListInfo autoreset env_checker vector_list_info
'>=0.25':
  gym.core: EnvSpec RenderFrame
  gym.envs.classic_control: utils
  gym.spaces: Graph GraphInstance Sequence Text graph sequence text
  gym.utils: step_api_compatibility
  gym.wrappers: HumanRendering StepAPICompatibility human_rendering step_api_compatibility
'>=0.25,<0.26':
  gym.utils: renderer
'>=0.26':
  gym.utils: save_video
  gym.wrappers: RenderCollection compatibility render_collection
