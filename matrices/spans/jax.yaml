# Written by `envsmith matrix spans`, from the source of jax 0.3.0 0.3.1 0.3.2 0.3.3 0.3.4 0.3.5 0.3.6 0.3.7 0.3.8 0.3.9 0.3.10 0.3.11 0.3.12 0.3.13 0.3.14 0.3.15 0.3.16 0.3.17 0.3.19 0.3.20 0.3.21 0.3.22 0.3.23 0.3.24 0.3.25 0.4.1 0.4.2 0.4.3 0.4.4 0.4.5 0.4.6 0.4.7 0.4.8 0.4.9 0.4.10 0.4.11 0.4.12 0.4.13 0.4.14 0.4.16 0.4.17 0.4.18 0.4.19 0.4.20 0.4.21 0.4.22 0.4.23 0.4.24 0.4.25 0.4.26 0.4.27 0.4.28 0.4.29 0.4.30 0.4.31 0.4.33 0.4.34 0.4.35 0.4.36 0.4.37 0.4.38 0.5.0 0.5.1 0.5.2 0.5.3 0.6.0 0.6.1 0.6.2 0.7.0 0.7.1 0.7.2 0.8.0 0.8.1 0.8.2 0.8.3 0.9.0 0.9.0.1 0.9.1 0.9.2 0.10.0 0.10.1 0.10.2 0.11.0 0.11.1 0.11.2 0.12.0 0.12.0.1 0.12.1 0.12.2
? '!=0.4.5.*,!=0.4.6.*,!=0.4.7.*,!=0.4.8.*,!=0.4.9.*,!=0.4.10.*,!=0.4.11.*,!=0.4.12.*,!=0.4.13.*,!=0.4.14.*,!=0.4.16.*,!=0.4.17.*,!=0.4.18.*,!=0.4.19.*,!=0.4.20.*,!=0.4.21.*,!=0.4.22.*,!=0.4.23.*,!=0.4.24.*,!=0.4.25.*,!=0.4.26.*,!=0.4.27.*,!=0.4.28.*,!=0.4.29.*,!=0.4.30.*,!=0.4.31.*,!=0.4.33.*,!=0.4.34.*,!=0.4.35.*,<0.7.0'
: jax.core: AxisName
<0.10.0:
  jax: custom_transpose
  jax.ad_checkpoint: checkpoint remat
  jax.cloud_tpu_init: cloud_tpu_init
  jax.core: AbstractToken call_impl get_aval mapped_aval subjaxprs traverse_jaxpr_params unmapped_aval
  jax.experimental: x64_context
  jax.numpy: fix
<0.11.0:
  jax: cloud_tpu_init
  jax.core: CallPrimitive DropVar InconclusiveDimensionOperation JaxprPpContext JaxprTypeError abstract_token aval_mapping_handlers
    call check_jaxpr concrete_or_error concretization_function_error custom_typechecks find_top_trace gensym is_constant_dim
    jaxprs_in_params literalable_types new_jaxpr_eqn no_axis_name primal_dtype_to_tangent_dtype valid_jaxtype
<0.3.10:
  jax.core: AbstractUnit Unit
<0.3.14:
  jax.core: check_call check_map
  jax.experimental.compilation_cache: file_system_cache
<0.3.15:
  jax.core: AxisSizeForJaxprTracingSpec AxisSizeForJaxprType AxisSizeForTracing
  jax.profiler: StepTraceContext TraceContext trace_function
<0.3.16:
  jax: mask shapecheck tree_multimap
  jax.experimental: loops optimizers sharded_jit stax with_sharding_constraint
  jax.tree_util: tree_multimap
<0.3.19:
  jax: soft_pmap
<0.3.2:
  jax.experimental: ann
  jax.jaxpr_util: xla_extension_version
  jax.ops: index index_add index_max index_min index_mul index_update
<0.3.24:
  jax.core: call_bind
<0.3.25:
  jax.core: named_call_p
<0.3.3:
  jax: Compiled Lowered
<0.3.6:
  jax: custom_ivjp invertible
  jax.experimental: djax
<0.4.11:
  jax.experimental: PartitionSpec gda_serialization
  jax.lax: prod
<0.4.14:
  jax: ShapedArray curry flatten_fun_nokwargs
  jax.core: canonicalize_dim diff_dim diff_shape dilate_dim dilate_shape divide_shape_sizes greater_equal_dim greater_equal_shape
    is_empty_shape is_special_dim_size same_shape_sizes stride_dim stride_shape sum_dim sum_shapes symbolic_equal_one_of_dim
    symbolic_equal_shape
  jax.numpy: DeviceArray
<0.4.16:
  jax: jaxpr_util
  jax.abstract_arrays: ShapedArray raise_to_shaped
  jax.numpy: alltrue cumproduct product sometrue
<0.4.17:
  jax: abstract_arrays
<0.4.19:
  jax.core: annotations
<0.4.2:
  jax.core: cache
  jax.experimental: callback
  jax.linear_util: EmptyStoreValue Store config core curry fun_name hashable_partial traceback_util tree_map
<0.4.22:
  jax.experimental.jax2tf: shape_poly
<0.4.24:
  jax: linear_util prng
  jax.core: TracerArrayConversionError TracerIntegerConversionError UnexpectedTracerError as_hashable_function collections
    dtypes lu map namedtuple pp ref safe_map safe_zip source_info_util total_ordering traceback_util tuple_delete tuple_insert
    zip
  jax.lax: dtypes itertools naryop naryop_dtype_rule standard_abstract_eval standard_naryop standard_primitive standard_unop
    unop unop_dtype_rule
  jax.numpy: NINF NZERO PZERO in1d issubsctype row_stack trapz
  jax.random: KeyArray default_prng_impl rbg_key threefry2x32_key threefry2x32_p threefry_2x32 unsafe_rbg_key
<0.4.27:
  jax.core: token
<0.4.29:
  jax.core: DimSize Shape
  jax.lax: tie_in
  jax.nn: normalize
<0.4.3:
  jax.core: UnitVar abstract_unit eval_jaxpr_eqn extract_call_jaxpr initial_to_final_param_rules unit unitvar
  jax.numpy: lax_numpy
<0.4.31:
  jax.core: NamedShape as_named_shape canonicalize_shape dimension_as_value join_named_shapes symbolic_equal_dim
  jax.experimental: maps
  jax.lax: pdot xeinsum
  jax.random: shuffle
<0.4.34:
  jax: xla_computation
  jax.core: pp_aval pp_eqn pp_eqn_rules pp_eqns pp_jaxpr pp_jaxpr_eqn_range pp_jaxpr_skeleton pp_jaxprs pp_kv_pair pp_kv_pairs
    pp_var pp_vars
<0.4.36:
  jax.core: ConcreteArray MainTrace NameGatheringSubst Sublevel ThreadLocalState TraceStack TraceState apply_todos cur_sublevel
    do_subst_axis_names_jaxpr extend_axis_env jaxpr_uses_outfeed map_bind new_base_main new_main new_sublevel outfeed_primitives
    primitive_uses_outfeed process_env_traces_call process_env_traces_map subst_axis_names subst_axis_names_eqn subst_axis_names_jaxpr
    subst_axis_names_var thread_local_state used_axis_names
  jax.lax: scan_bind
<0.4.38:
  jax.core: check_eqn check_valid_jaxtype
  jax.numpy: round_
<0.4.4:
  jax.core: Bot aval_method aval_property axis_substitution_rules bot
<0.4.5:
  jax.core: AvalMapHandlerPair AxisEnvFrame AxisPrimitive AxisSubst CustomPpEqnRule DimensionHandler DuplicateAxisNameError
    FLAGS HashableFunction attrgetter config contextmanager curry functools gc it jax_config np operator partialmethod prod
    threading types typing unsafe_map unsafe_zip warnings
<0.4.7:
  jax.experimental: global_device_array
<0.4.9:
  jax.experimental.compilation_cache: cache_interface
  jax.numpy: msort
<0.5.3:
  jax.experimental.jax2tf: examples
<0.6.0:
  jax: tree_flatten tree_leaves tree_map tree_structure tree_transpose tree_unflatten treedef_is_leaf
  jax.core: AxisSize ClosedJaxpr EvalTrace Jaxpr JaxprEqn Literal MapPrimitive Primitive TRACER_LEAK_DEBUGGER_WARNING Token
    Var concrete_aval escaped_tracer_error extend_axis_env_nd full_lower jaxpr_as_fun lattice_join leaked_tracer_error maybe_find_leaked_tracers
    raise_to_shaped raise_to_shaped_mappings reset_trace_state str_eqn_compact typecompat used_axis_names_jaxpr
  jax.lax: random_gamma_grad_p
<0.6.1:
  jax.custom_derivatives: custom_vjp_call_jaxpr_p
<0.7.0:
  jax.core: ConcretizationTypeError axis_frame call_p trace_state_clean typecheck typematch
  jax.dlpack: to_dlpack
  jax.lax: infeed infeed_p outfeed outfeed_p
  jax.tree_util: build_tree
  jax.util: HashableFunction as_hashable_function cache safe_map safe_zip split_dict split_list split_merge subvals toposort
    unzip2 wrap_name wraps
<0.7.2:
  jax.experimental.jax2tf: impl_no_xla
<0.8.0:
  jax: util
  jax.custom_derivatives: custom_jvp_call_jaxpr_p
  jax.dlpack: SUPPORTED_DTYPES
  jax.experimental: host_callback
<0.8.2:
  jax.core: DShapedArray UnshapedArray
<0.9.0:
  jax.experimental: disable_x64 enable_x64
  jax.lax: zeros_like_array
  jax.lib: xla_bridge xla_client xla_extension
<0.9.2:
  jax.tools: colab_tpu
'>=0.10.0':
  jax.extend: lowering pallas
  jax.lax: broadcast_like
  jax.sharding: ManualAxisType make_single_device_sharding
  jax.tree_util: is_tree_node
'>=0.10.1':
  jax: auto_pcast
  jax.dtypes: TypePromotionError
  jax.errors: InconclusiveDimensionOperation JaxprTypeError
  jax.lax: stack stack_p stage stage_p unstack unstack_p
  jax.profiler: register_subprocess
  jax.random: key_dtype
'>=0.10.2':
  jax.extend: xla
  jax.lax: mulhi mulhi_p
  jax.numpy: float6_e2m3fn float6_e3m2fn
  jax.tree_util: flatten_one_level flatten_one_level_with_keys
'>=0.10.2,<0.11.1':
  jax.experimental: control_deps
'>=0.11.0':
  jax: Inline
  jax.ffi: abstract_token
  jax.sharding: UnreducedKind
'>=0.11.0,<0.12.0':
  jax: custom_remat
'>=0.11.1':
  jax: CompilerEffortLevel get_abstract_mesh get_mesh use_abstract_mesh
  jax.experimental: overlap
  jax.numpy: top_k
'>=0.11.2':
  jax.ad_checkpoint: checkpoint_name_fwd
  jax.export: symbolic_dim_bounds
  jax.lax: log2 log2_p one_minus_square one_minus_square_p
  jax.numpy: minmax
'>=0.12.0':
  jax.ad_checkpoint: name_p
  jax.experimental: thunky
  jax.lax: polynomial polynomial_p psum_scatter_start
  jax.profiler: ProfileLine ProfileSession export_profile_data
  jax.random: Key
  jax.sharding: no_collectives
'>=0.12.1':
  jax: avals pallas
  jax.lax: acospi acospi_p asinpi asinpi_p atan2pi atan2pi_p atanpi atanpi_p cospi cospi_p exp2m1 exp2m1_p fma fma_p fmuladd
    fmuladd_p log2p1 log2p1_p sinpi sinpi_p tanpi tanpi_p
  jax.numpy: bcomplex32 complex32 float8_e5m3fnu
  jax.sharding: is_single_device_sharding
'>=0.12.2':
  jax: execution_options executor jax_to_pallas
  jax.experimental: donation_recovery
  jax.extend: dtypes
  jax.lax: BlockScaling StructuredSparsity TpuPipelineParams block_slice block_update dot_general_ext nd_loop
  jax.pallas: RefUnion
'>=0.3.1':
  jax: transfer_guard transfer_guard_device_to_device transfer_guard_device_to_host transfer_guard_host_to_device
  jax.experimental: multihost_utils
'>=0.3.1,<0.3.7':
  jax.experimental.checkify: checkify_impl
'>=0.3.1,<0.4.24':
  jax.tree_util: AttributeKeyPathEntry GetitemKeyPathEntry register_keypaths
'>=0.3.11,<0.4.24':
  jax.core: partial
'>=0.3.11,<0.4.5':
  jax.core: ClosedCallPrimitive
'>=0.3.11,<0.7.0':
  jax.core: closed_call_p
'>=0.3.14':
  jax: collect_profile default_device effects_barrier named_scope numpy_dtype_promotion
  jax.distributed: shutdown
  jax.lax: reduce_xor_p
  jax.profiler: stop_server
  jax.random: ball generalized_normal
  jax.scipy.stats: gennorm
'>=0.3.14,<0.11.0':
  jax.core: OutputType
'>=0.3.14,<0.3.19':
  jax.experimental: array sharding
'>=0.3.14,<0.4.2':
  jax.core: lib
'>=0.3.14,<0.4.38':
  jax.core: check_type
'>=0.3.14,<0.4.5':
  jax.core: DBIdx dataclass jax_jit
'>=0.3.14,<0.4.9':
  jax.experimental.compilation_cache: gfile_cache
'>=0.3.14,<0.6.0':
  jax.core: InDBIdx InputType OutDBIdx substitute_vars_in_output_ty
'>=0.3.15':
  jax.experimental.sparse: linalg
  jax.numpy: from_dlpack
'>=0.3.15,<0.3.22':
  jax.core: BInt BIntDimensionHandler PaddedArray
'>=0.3.15,<0.4.14':
  jax.core: same_referent
'>=0.3.15,<0.4.36':
  jax: clear_backends
  jax.core: stash_axis_env
'>=0.3.15,<0.4.5':
  jax.core: DConcreteArray HashableWrapper
'>=0.3.15,<0.6.0':
  jax.core: dedup_referents get_referent
'>=0.3.16':
  jax: debug
'>=0.3.16,<0.3.19':
  jax.core: custom_eltypes
'>=0.3.17':
  jax: pure_callback
  jax.lax: all_gather_p copy_p
  jax.random: key_data
'>=0.3.17,<0.3.19':
  jax.core: aval_eltype aval_has_custom_eltype eltype has_custom_eltype is_custom_eltype
'>=0.3.19':
  jax: Array make_array_from_callback make_array_from_single_device_arrays print_environment_info sharding
  jax.debug: inspect_array_sharding visualize_array_sharding visualize_sharding
  jax.experimental.sparse: bcsr
  jax.lax: logistic logistic_p
  jax.scipy.stats: multinomial
'>=0.3.19,<0.10.0':
  jax.sharding: PmapSharding
'>=0.3.19,<0.4.11':
  jax.core: opaque_dtypes
'>=0.3.19,<0.4.12':
  jax.sharding: OpShardingSharding
'>=0.3.19,<0.4.16':
  jax.core: has_opaque_dtype is_opaque_dtype
'>=0.3.19,<0.4.34':
  jax.sharding: XLACompatibleSharding
'>=0.3.19,<0.4.8':
  jax.sharding: MeshPspecSharding
'>=0.3.2':
  jax.lax: approx_max_k approx_min_k approx_top_k_p scatter_apply
'>=0.3.2,<0.11.0':
  jax.core: JaxprPpSettings
'>=0.3.22':
  jax.collect_profile: jax_profiler
'>=0.3.22,<0.4.5':
  jax.core: DArray DArrayDimHandler
'>=0.3.24':
  jax: live_arrays
  jax.experimental: custom_partitioning
  jax.lax: cumlogsumexp cumlogsumexp_p
  jax.numpy: place put
  jax.scipy.stats: truncnorm
  jax.sharding: NamedSharding
'>=0.3.24,<0.4.11':
  jax.core: OpaqueDType
'>=0.3.24,<0.4.36':
  jax.core: call_bind_with_continuation map_bind_with_continuation
'>=0.3.24,<0.4.5':
  jax.core: inspect
'>=0.3.24,<0.6.1':
  jax: spmd_mode
'>=0.3.24,<0.7.0':
  jax.sharding: PositionalSharding
'>=0.3.3':
  jax: stages
'>=0.3.4':
  jax.stages: Wrapped
'>=0.3.5':
  jax.nn: standardize
  jax.numpy: frombuffer fromfile fromfunction fromiter fromstring
  jax.random: loggamma
'>=0.3.5,<0.10.0':
  jax: enable_custom_vjp_by_custom_transpose
'>=0.3.5,<0.4.5':
  jax.core: weakref_lru_cache
'>=0.3.6,<0.11.0':
  jax.core: Effect Effects no_effects
'>=0.3.6,<0.3.22':
  jax.core: AbstractBInt
  jax.lax: make_bint
'>=0.3.6,<0.4.2':
  jax.linear_util: annotate
'>=0.3.6,<0.4.4':
  jax.core: bint
'>=0.3.6,<0.6.0':
  jax.core: join_effects
'>=0.3.7':
  jax.numpy: polydiv
'>=0.3.8':
  jax.random: orthogonal
  jax.scipy: cluster
'>=0.3.8,<0.4.24':
  jax.random: PRNGKeyArray
'>=0.3.8,<0.4.36':
  jax.core: raise_as_much_as_possible
'>=0.3.8,<0.4.5':
  jax.core: ordered_effects
'>=0.4.1':
  jax: monitoring
  jax.experimental: rnn serialize_executable
  jax.lax: with_sharding_constraint
  jax.sharding: Mesh PartitionSpec
'>=0.4.1,<0.11.0':
  jax.core: is_constant_shape
'>=0.4.11':
  jax: extend
  jax.lax: sharding_constraint_p
  jax.numpy: int4 matrix_transpose uint4
  jax.random: key
'>=0.4.12':
  jax.numpy: float8_e4m3b11fnuz
  jax.scipy: spatial
'>=0.4.12,<0.4.16':
  jax.abstract_arrays: AbstractToken ConcreteArray UnshapedArray abstract_token ad_util canonical_concrete_aval canonicalize_shape
    core dtypes masked_array_error numpy_scalar_types t traceback_util zeros_like_array
'>=0.4.13':
  jax.tree_util: tree_leaves_with_path
'>=0.4.14':
  jax: batching mlir
  jax.dtypes: extended prng_key
  jax.errors: TracerBoolConversionError
  jax.experimental: mosaic profiler
  jax.scipy.stats: binom
'>=0.4.14,<0.4.31':
  jax.core: definitely_equal
'>=0.4.16':
  jax: legacy_prng_key
  jax.ad_checkpoint: Offloadable Recompute Saveable
  jax.experimental: pallas
  jax.extend: linear_util random
  jax.lax: exp2 exp2_p polygamma polygamma_p zeta zeta_p
  jax.numpy: float8_e4m3fnuz float8_e5m2fnuz frompyfunc ufunc
  jax.random: lognormal triangular
  jax.scipy: integrate
  jax.tree_util: register_static
'>=0.4.16,<0.4.24':
  jax.experimental.export: export shape_poly
'>=0.4.16,<0.4.36':
  jax.experimental: export
'>=0.4.16,<0.5.1':
  jax.tools: build_utils
'>=0.4.16,<0.6.1':
  jax.experimental.pallas: gpu
'>=0.4.16,<0.8.0':
  jax.errors: SimplifiedTraceback
'>=0.4.17':
  jax.extend: core
  jax.random: wrap_key_data
'>=0.4.17,<0.4.18':
  jax.monitoring: register_event_listener_with_kwargs
'>=0.4.18':
  jax.monitoring: clear_event_listeners
  jax.numpy: bitwise_count
  jax.random: key_impl
'>=0.4.19':
  jax.extend: source_info_util
  jax.lax: eq_to_p le_to_p lt_to_p
  jax.scipy.stats: wrapcauchy
  jax.typing: DTypeLike
'>=0.4.2':
  jax.experimental: io_callback
  jax.numpy: float8_e4m3fn float8_e5m2
  jax.scipy.stats: vonmises
'>=0.4.2,<0.4.14':
  jax.core: is_dim
'>=0.4.2,<0.4.3':
  jax.numpy: xla_extension_version
'>=0.4.20':
  jax: threefry_partitionable
  jax.numpy: fill_diagonal
'>=0.4.21':
  jax.experimental: layout
  jax.lax: platform_dependent
  jax.nn: squareplus
  jax.numpy: astype
  jax.random: binomial
'>=0.4.21,<0.4.27':
  jax.experimental.array_api: _constants _dtypes _indexing_functions _searching_functions _set_functions _sorting_functions
'>=0.4.21,<0.4.31':
  jax.experimental.array_api: _creation_functions _linear_algebra_functions _statistical_functions
'>=0.4.21,<0.4.33':
  jax.experimental.array_api: _array_methods _data_type_functions _elementwise_functions _fft_functions _manipulation_functions
    _utility_functions _version fft linalg
'>=0.4.21,<0.5.0':
  jax.experimental: array_api
'>=0.4.22':
  jax.core: max_dim min_dim
  jax.experimental: key_reuse
  jax.extend: mlir
  jax.lax: PrecisionLike
'>=0.4.22,<0.4.24':
  jax.experimental.export: serialization
'>=0.4.22,<0.4.25':
  jax.experimental.key_reuse: _forwarding _simple
'>=0.4.22,<0.4.26':
  jax: enable_key_reuse_checks
  jax.experimental.key_reuse: _common
'>=0.4.22,<0.4.29':
  jax.experimental.export: serialization_generated
'>=0.4.22,<0.4.38':
  jax.core: non_negative_dim
'>=0.4.24':
  jax.numpy: acos acosh asin asinh atan atan2 atanh bitwise_invert bitwise_left_shift bitwise_right_shift bool concat isdtype
    permute_dims pow unique_all unique_counts unique_inverse unique_values vecdot
'>=0.4.24,<0.11.2':
  jax.experimental: shard_alike
'>=0.4.24,<0.4.29':
  jax.experimental.export: _export _serialization _shape_poly _shape_poly_decision
'>=0.4.24,<0.7.0':
  jax.experimental: attrs
'>=0.4.25':
  jax: tree
  jax.tree_util: default_registry
'>=0.4.26':
  jax: debug_key_reuse
  jax.errors: KeyReuseError
  jax.extend: backend
  jax.lax: pbroadcast
  jax.nn: sparse_plus
  jax.numpy: trapezoid
  jax.random: clone
  jax.tools: pgo_nsys_converter
'>=0.4.27':
  jax: NamedSharding
  jax.experimental: EArray
  jax.experimental.mosaic: gpu
  jax.extend.core: primitives
  jax.nn: mish sparse_sigmoid
  jax.numpy: cumulative_sum unstack
  jax.tree_util: register_dataclass
'>=0.4.27,<0.10.0':
  jax.experimental.sparse: nm
'>=0.4.27,<0.4.28':
  jax.stages: Specialized
'>=0.4.27,<0.7.0':
  jax.util: split_list_checked
'>=0.4.29':
  jax: make_array_from_process_local_data
  jax.experimental: compute_on
  jax.lax: ragged_dot
  jax.stages: Traced
'>=0.4.29,<0.7.0':
  jax.stages: OutInfo
'>=0.4.29,<0.8.0':
  jax.extend: ffi
'>=0.4.3':
  jax: Device
  jax.experimental: shard_map
  jax.numpy: partition
'>=0.4.30':
  jax: export
'>=0.4.31':
  jax: explain_cache_misses
  jax.nn: dot_product_attention
  jax.numpy: int2 uint2
'>=0.4.33':
  jax: make_mesh no_tracing process_indices
  jax.custom_derivatives: remat_opt_p
  jax.experimental: xla_metadata
  jax.lax: optimization_barrier optimization_barrier_p
  jax.sharding: AbstractMesh
  jax.tree_util: KeyEntry KeyPath
'>=0.4.34':
  jax.custom_derivatives: zero_from_primal
  jax.errors: JaxRuntimeError
  jax.experimental: primal_tangent_dtype
  jax.extend: ifrt_programs
  jax.lax: DotAlgorithm
'>=0.4.34,<0.11.0':
  jax.core: get_opaque_trace_state nonempty_axis_env_DO_NOT_USE unsafe_am_i_under_a_jit_DO_NOT_USE unsafe_am_i_under_a_vmap_DO_NOT_USE
    unsafe_get_axis_names_DO_NOT_USE
'>=0.4.34,<0.4.35':
  jax.lax: DotAlgorithmLike DotTransposeAlgorithmLike
'>=0.4.34,<0.6.0':
  jax.core: OpaqueTraceState
'>=0.4.34,<0.7.0':
  jax.core: get_type
'>=0.4.35':
  jax.experimental.pallas: mosaic_gpu
  jax.export: register_namedtuple_serialization register_pytree_node_serialization
  jax.lax: DotAlgorithmPreset FftType scatter_sub scatter_sub_p
  jax.numpy: spacing
'>=0.4.35,<0.12.2':
  jax.experimental.pallas: triton
'>=0.4.36':
  jax.experimental: colocated_python roofline
  jax.lax: square_p
  jax.numpy: cumulative_prod float8_e3m4 float8_e4m3 put_along_axis
'>=0.4.36,<0.10.0':
  jax.core: TraceTag set_current_trace take_current_trace
'>=0.4.36,<0.11.0':
  jax.core: is_concrete
'>=0.4.36,<0.12.0':
  jax.core: trace_ctx
'>=0.4.36,<0.4.38':
  jax.core: unsafe_get_current_trace_DO_NOT_USE
'>=0.4.38':
  jax.lax: ragged_all_to_all ragged_all_to_all_p split split_p
  jax.numpy: matvec vecmat
  jax.tree: flatten_with_path leaves_with_path map_with_path
'>=0.4.4':
  jax: typing
  jax.numpy: argpartition
'>=0.4.5':
  jax: Shard
  jax.custom_derivatives: SymbolicZero
  jax.experimental.sparse: _lowerings
  jax.lax: device_put_p
  jax.random: chisquare f
'>=0.4.5,<0.7.0':
  jax.sharding: GSPMDSharding
'>=0.4.6':
  jax.stages: ArgInfo
  jax.tree_util: DictKey FlattenedIndexKey GetAttrKey SequenceKey keystr register_pytree_with_keys register_pytree_with_keys_class
    tree_flatten_with_path tree_map_with_path
'>=0.4.7':
  jax.numpy: register_jax_array_methods
  jax.random: rayleigh wald
'>=0.4.7,<0.4.22':
  jax.experimental.jax2tf: jax_export
'>=0.4.8':
  jax: partial_eval
'>=0.4.9':
  jax: clear_caches softmax_custom_jvp
  jax.custom_derivatives: CustomVJPPrimal custom_vjp_primal_tree_values
  jax.experimental: array_serialization topologies
  jax.random: bits geometric
  jax.stages: CompilerOptions
'>=0.4.9,<0.5.1':
  jax.core: JaxprDebugInfo
'>=0.5.0':
  jax: ffi
  jax.lax: composite
  jax.monitoring: record_event_time_span register_event_time_span_listener
'>=0.5.0,<0.5.3':
  jax.sharding: AxisTypes
'>=0.5.0,<0.7.1':
  jax.sharding: use_mesh
'>=0.5.1':
  jax.api_util: debug_info
  jax.distributed: is_initialized
  jax.experimental: source_mapper transfer
  jax.experimental.colocated_python: obj obj_backend
  jax.ffi: register_ffi_target_as_batch_partitionable
  jax.lax: reduce_and reduce_max reduce_min reduce_or reduce_prod reduce_sum reduce_xor
  jax.numpy: float8_e8m0fnu
'>=0.5.1,<0.10.0':
  jax.experimental: custom_dce
'>=0.5.1,<0.11.0':
  jax.core: DebugInfo
'>=0.5.1,<0.5.3':
  jax: get_ty
'>=0.5.1,<0.7.0':
  jax.experimental: shard
'>=0.5.3':
  jax: copy_to_host_async typeof
  jax.lax: RaggedDotDimensionNumbers ragged_dot_general
  jax.nn: scaled_dot_general scaled_matmul
  jax.numpy: float4_e2m1fn
  jax.random: multinomial
  jax.sharding: AxisType get_abstract_mesh set_mesh
'>=0.5.3,!=0.6.0.*,!=0.6.1.*,!=0.6.2.*,!=0.7.0.*':
  jax.experimental.pallas: fuser
'>=0.5.3,<0.6.0':
  jax.experimental: _private_mm
'>=0.6.0':
  jax.lax: shape_as_value
  jax.monitoring: record_scalar register_scalar_listener
  jax.nn: get_scaled_dot_general_config identity
'>=0.6.0,<0.10.0':
  jax.lax: pvary
'>=0.6.0,<0.8.0':
  jax.tree_util: deprecation_getattr
'>=0.6.0,<0.8.2':
  jax.experimental: saved_input_vjp si_vjp
'>=0.6.1':
  jax: fwd_and_bwd shard_map
  jax.experimental: buffer_callback
  jax.experimental.array_serialization: tensorstore_impl
  jax.lax: axis_size
  jax.profiler: ProfileOptions
'>=0.6.1,<0.9.0':
  jax.experimental: MutableArray mutable_array
'>=0.6.2':
  jax.experimental.array_serialization: pytree_serialization pytree_serialization_utils
  jax.profiler: ProfileData ProfileEvent ProfilePlane
  jax.tree: broadcast
  jax.tree_util: tree_broadcast
'>=0.6.2,<0.8.2':
  jax.lax: all_gather_invariant
'>=0.7.0':
  jax: P smap
  jax.collect_profile: DEFAULT_NUM_TRACING_ATTEMPTS
  jax.dlpack: is_supported_dtype
  jax.extend: sharding
  jax.lax: dce_sink precv psend
  jax.scipy.stats: gumbel_l gumbel_r
  jax.sharding: auto_axes explicit_axes reshard
  jax.tree: reduce_associative
  jax.tree_util: tree_reduce_associative
'>=0.7.0,<0.11.1':
  jax.lax: dce_sink_p
'>=0.7.1':
  jax: memory ref set_mesh
  jax.experimental: scheduling_groups
  jax.ffi: build_ffi_lowering_function
  jax.nn: log1mexp logmeanexp
'>=0.7.1,<0.9.0':
  jax: ArrayRef array_ref
  jax.ref: ArrayRef array_ref
'>=0.7.2':
  jax: Ref make_user_context new_ref no_execution remove_size_one_mesh_axis_from_type
  jax.experimental: fused
  jax.experimental.pallas: tpu_sc
  jax.lax: AccuracyMode Tolerance empty
  jax.ref: Ref new_ref
  jax.sharding: AbstractDevice use_abstract_mesh
'>=0.8.0':
  jax: enable_x64 freeze
'>=0.8.1':
  jax.debug: log
  jax.dtypes: itemsize_bits
  jax.experimental: hijax
  jax.ffi: register_ffi_type
  jax.monitoring: unregister_event_duration_listener unregister_event_listener unregister_event_time_span_listener unregister_scalar_listener
  jax.sharding: get_mesh
'>=0.8.1,<0.11.1':
  jax.experimental: cur_qdd
'>=0.8.1,<0.8.2':
  jax.lax: all_gather_reduced preduced unreduced_psum unreduced_psum_scatter
'>=0.8.2':
  jax: reshard
  jax.lax: pcast
'>=0.9.0':
  jax: thread_guard
  jax.collect_profile: known_args unknown_flags
  jax.experimental: random
  jax.lax: tile tile_p
'>=0.9.0,<0.9.1':
  jax: jaxlib_extension_version
'>=0.9.1':
  jax: allow_f16_reductions array_garbage_collection_guard ds empty_ref free_ref
  jax.lax: scaled_dot
  jax.numpy: int1 uint1
  jax.ref: empty_ref free_ref
  jax.tree: static
'>=0.9.1,<0.10.0':
  jax.lax: all_gather_done all_gather_start
'>=0.9.2':
  jax.debug: OrderedDebugEffect
