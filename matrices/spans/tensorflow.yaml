# Written by `envsmith matrix spans`, from the source of tensorflow 1.4 1.5 1.6 1.7 1.8 1.9 1.10 1.11 1.12 1.13 1.14 1.15 2.0 2.1 2.2 2.3 2.4 2.5 2.6 2.7 2.8 2.9 2.10 2.11 2.12 2.13 2.14 2.15 2.16 2.17 2.18 2.19 2.20 2.21 2.22
'!=1.8.*,!=1.9.*':
  tensorflow: dtypes
'!=1.8.*,!=1.9.*,!=1.10.*,!=1.11.*,!=1.12.*,!=1.13.*':
  tensorflow: nest
'!=2.0.*,!=2.1.*':
  tensorflow: profiler
'!=2.0.*,!=2.1.*,!=2.2.*':
  tensorflow.data: Iterator
<1.11:
  tensorflow.distributions: bijectors
<1.14:
  tensorflow: libtensorflow_framework
<1.5:
  tensorflow: deprecated_args
<1.7:
  tensorflow: gen_control_flow_ops gen_state_ops
<1.8:
  tensorflow: Barrier BaseStagingArea Constant DESCRIPTOR DivideDelegateWithName Identity Initializer KeywordRequired MapStagingArea
    NEW_AXIS Ones Orthogonal PartitionedVariable RPCOptions RandomNormal RandomUniform RecordInput RegisterShape SHRINK_AXIS
    ServerDef StagingArea SummaryDescription TaggedRunMetadata TensorHandle ThreadPoolOptionProto TruncatedNormal UniformUnitScaling
    VarianceScaling Zeros accumulator_apply_gradient accumulator_num_accumulated accumulator_set_global_step accumulator_take_gradient
    approximate_equal array_grad array_ops attr_value_pb2 batch_matrix_band_part batch_matrix_diag batch_matrix_diag_part
    batch_matrix_set_diag bfloat16_ref bool_ref check_ops cholesky_grad client_lib clip_ops common_shapes compare_and_bitpack
    complex128_ref complex64_ref conditional_accumulator confusion_matrix_m constant_op context control_flow_ops data_flow_grad
    deprecated deprecation double_ref dtype_range encode_resource_handle error_codes_pb2 errors_impl float16_ref float32_ref
    float64_ref framework_lib functional_ops gather_v2 gen_array_ops gen_data_flow_ops gen_io_ops gen_linalg_ops gen_math_ops
    gen_nn_ops gen_parsing_ops gen_random_ops gen_sparse_ops gen_spectral_ops gen_string_ops get_summary_op half_ref histogram_ops
    identity_initializer immutable_const int16_ref int32_ref int64_ref int8_ref inv io_ops linalg_ops list_diff listdiff make_all
    map_clear map_incomplete_size map_peek map_size map_stage map_unstage map_unstage_no_key math_grad math_ops merge_v2_checkpoints
    mul neg np_resource op_def_pb2 ops ordered_map_clear ordered_map_incomplete_size ordered_map_peek ordered_map_size ordered_map_stage
    ordered_map_unstage ordered_map_unstage_no_key parallel_dynamic_stitch parameterized_truncated_normal placeholder_v2 prevent_gradient
    py_tf pydev pywrap_tensorflow_internal qint16_ref qint32_ref qint8_ref quantize_and_dequantize quantize_and_dequantize_v2
    quantize_and_dequantize_v3 quantize_down_and_shrink_range quantized_add quantized_instance_norm quantized_mat_mul quantized_mul
    quantized_reshape queue_is_closed queue_is_closed_v2 quint16_ref quint8_ref random_ops random_poisson_v2 random_seed rank_internal
    record_input reduced_shape remote_call remove_undocumented requantization_range requantize resource_handle_pb2 resource_ref
    resource_strided_slice_assign restore_v2 save_v2 scatter_nd_non_aliasing_add script_ops session_ops shape_internal size_internal
    sparse_accumulator_apply_gradient sparse_accumulator_take_gradient sparse_conditional_accumulator sparse_dense_cwise_add
    sparse_dense_cwise_div sparse_dense_cwise_mul sparse_grad sparse_ops sparse_segment_mean_grad sparse_segment_sqrt_n_grad
    sparse_sparse_maximum sparse_sparse_minimum sparse_tensor spectral_grad stage stage_clear stage_peek stage_size state_grad
    state_ops strided_slice_assign strided_slice_grad string_ops string_ref sub subscribe tensor_array_grad tensor_array_ops
    tensor_shape tensor_util tensorflow_dot_core_dot_framework_dot_attr__value__pb2 tensorflow_dot_core_dot_framework_dot_cost__graph__pb2
    tensorflow_dot_core_dot_framework_dot_function__pb2 tensorflow_dot_core_dot_framework_dot_graph__pb2 tensorflow_dot_core_dot_framework_dot_node__def__pb2
    tensorflow_dot_core_dot_framework_dot_step__stats__pb2 tensorflow_dot_core_dot_framework_dot_summary__pb2 tensorflow_dot_core_dot_framework_dot_tensor__pb2
    tensorflow_dot_core_dot_framework_dot_tensor__shape__pb2 tensorflow_dot_core_dot_framework_dot_types__pb2 tensorflow_dot_core_dot_framework_dot_versions__pb2
    tensorflow_dot_core_dot_protobuf_dot_cluster__pb2 tensorflow_dot_core_dot_protobuf_dot_config__pb2 tensorflow_dot_core_dot_protobuf_dot_debug__pb2
    tensorflow_dot_core_dot_protobuf_dot_rewriter__config__pb2 tf_logging tf_should_use types_pb2 uint16_ref uint8_ref unstage
    variable_pb2 variant_ref vs
<2.0:
  tensorflow: AUTO_REUSE AttrValue COMPILER_VERSION ConditionalAccumulator ConditionalAccumulatorBase ConfigProto Dimension
    Event FIFOQueue FixedLenFeature FixedLenSequenceFeature FixedLengthRecordReader GIT_VERSION GPUOptions GRAPH_DEF_VERSION
    GRAPH_DEF_VERSION_MIN_CONSUMER GRAPH_DEF_VERSION_MIN_PRODUCER GraphDef GraphKeys GraphOptions HistogramProto IdentityReader
    InteractiveSession LMDBReader LazyLoader LogMessage MetaGraphDef NameAttrList NoGradient NodeDef NotDifferentiable OpError
    OptimizerOptions PaddingFIFOQueue Print PriorityQueue QUANTIZED_DTYPES QueueBase RandomShuffleQueue ReaderBase RunMetadata
    RunOptions Session SessionLog SparseConditionalAccumulator SparseFeature SparseTensorValue Summary SummaryMetadata TFRecordReader
    TensorInfo TextLineReader VERSION VarLenFeature VariableScope WholeFileReader accumulate_n add_check_numerics_ops add_to_collection
    add_to_collections all_variables angle app arg_max arg_min assert_greater_equal assert_integer assert_less_equal assert_negative
    assert_non_negative assert_non_positive assert_none_equal assert_positive assert_proper_iterable assert_rank_at_least
    assert_rank_in assert_same_float_dtype assert_scalar assert_type assert_variables_initialized assign assign_add assign_sub
    batch_to_space_nd betainc bincount ceil check_numerics cholesky cholesky_solve clip_by_average_norm colocate_with confusion_matrix
    conj container contrib convert_to_tensor_or_indexed_slices convert_to_tensor_or_sparse_tensor count_nonzero count_up_to
    create_partitioned_variables cross cumprod decode_base64 decode_csv decode_json_example decode_raw delete_session_tensor
    depth_to_space dequantize deserialize_many_sparse diag diag_part digamma distributions div encode_base64 erf erfc expm1
    extract_image_patches fake_quant_with_min_max_args fake_quant_with_min_max_args_gradient fake_quant_with_min_max_vars
    fake_quant_with_min_max_vars_gradient fake_quant_with_min_max_vars_per_channel fake_quant_with_min_max_vars_per_channel_gradient
    fft fft2d fft3d fixed_size_partitioner flags floor_div floordiv floormod get_collection get_collection_ref get_default_graph
    get_default_session get_local_variable get_seed get_session_handle get_session_tensor get_variable get_variable_scope
    gfile global_norm global_variables global_variables_initializer glorot_normal_initializer glorot_uniform_initializer ifft
    ifft2d ifft3d igamma igammac imag initialize_all_tables initialize_all_variables initialize_local_variables initialize_variables
    invert_permutation is_finite is_inf is_nan is_non_decreasing is_numeric_tensor is_strictly_increasing is_variable_initialized
    layers lbeta lgamma lin_space load_file_system_library local_variables local_variables_initializer log log1p log_sigmoid
    logging logical_xor make_template matching_files matrix_band_part matrix_determinant matrix_diag matrix_diag_part matrix_inverse
    matrix_set_diag matrix_solve matrix_solve_ls matrix_transpose matrix_triangular_solve min_max_variable_partitioner mod
    model_variables moving_average_variables multinomial no_regularizer op_scope orthogonal_initializer parse_example parse_single_example
    parse_single_sequence_example parse_tensor placeholder placeholder_with_default polygamma py_func python_io pywrap_tensorflow
    qr quantize_v2 quantized_concat random_crop random_gamma random_normal random_poisson random_shuffle random_uniform read_file
    real reciprocal reduce_join report_uninitialized_variables reset_default_graph resource_loader reverse_v2 rint rsqrt scatter_add
    scatter_div scatter_mul scatter_nd_add scatter_nd_sub scatter_nd_update scatter_sub scatter_update segment_max segment_mean
    segment_min segment_prod segment_sum self_adjoint_eig self_adjoint_eigvals serialize_many_sparse serialize_sparse serialize_tensor
    set_random_seed setdiff1d space_to_depth sparse_add sparse_concat sparse_fill_empty_rows sparse_mask sparse_matmul sparse_maximum
    sparse_merge sparse_minimum sparse_placeholder sparse_reduce_max sparse_reduce_max_sparse sparse_reduce_sum sparse_reduce_sum_sparse
    sparse_reorder sparse_reset_shape sparse_reshape sparse_retain sparse_segment_mean sparse_segment_sqrt_n sparse_segment_sum
    sparse_slice sparse_softmax sparse_split sparse_tensor_dense_matmul sparse_tensor_to_dense sparse_to_dense sparse_to_indicator
    sparse_transpose spectral squared_difference string_join string_split string_to_hash_bucket string_to_hash_bucket_fast
    string_to_hash_bucket_strong string_to_number substr svd tables_initializer to_bfloat16 to_double to_float to_int32 to_int64
    trace trainable_variables truncated_normal truncated_normal_initializer uniform_unit_scaling_initializer unsorted_segment_max
    unsorted_segment_sum user_ops variable_axis_size_partitioner variable_op_scope variable_scope variables_initializer variance_scaling_initializer
    verify_tensor_all_finite write_file zeta
  tensorflow.errors: error_code_from_exception_type exception_type_from_error_code raise_exception_on_not_ok_status
  tensorflow.examples: tutorials
  tensorflow.feature_column: input_layer linear_model shared_embedding_columns
  tensorflow.graph_util: convert_variables_to_constants extract_sub_graph must_run_on_cpu remove_training_nodes tensor_shape_from_node_def_name
  tensorflow.image: resize_area resize_bicubic resize_bilinear resize_image_with_crop_or_pad resize_images resize_nearest_neighbor
    transpose_image
  tensorflow.linalg: transpose
  tensorflow.nn: bidirectional_dynamic_rnn conv2d_backprop_filter conv2d_backprop_input conv3d_backprop_filter_v2 depthwise_conv2d_native
    depthwise_conv2d_native_backprop_filter depthwise_conv2d_native_backprop_input dynamic_rnn fused_batch_norm log_uniform_candidate_sampler
    quantized_avg_pool quantized_conv2d quantized_max_pool quantized_relu_x raw_rnn relu_layer rnn_cell softmax_cross_entropy_with_logits_v2
    static_bidirectional_rnn static_rnn static_state_saving_rnn uniform_candidate_sampler xw_plus_b
  tensorflow.profiler: AdviceProto GraphNodeProto MultiGraphNodeProto OpLogProto ProfileOptionBuilder Profiler advise profile
    write_op_log
  tensorflow.saved_model: builder constants loader main_op signature_constants signature_def_utils simple_save tag_constants
    utils
  tensorflow.sets: set_difference set_intersection set_size set_union
  tensorflow.test: StubOutForTesting compute_gradient_error get_temp_dir mock test_src_dir_path
  tensorflow.train: AdadeltaOptimizer AdagradDAOptimizer AdagradOptimizer AdamOptimizer CheckpointSaverHook CheckpointSaverListener
    ChiefSessionCreator FeedFnHook FinalOpsHook FtrlOptimizer GlobalStepWaiterHook GradientDescentOptimizer LoggingTensorHook
    LooperThread MomentumOptimizer MonitoredSession MonitoredTrainingSession NanLossDuringTrainingError NanTensorHook NewCheckpointReader
    Optimizer ProfilerHook ProximalAdagradOptimizer ProximalGradientDescentOptimizer QueueRunner RMSPropOptimizer Saver SaverDef
    Scaffold SecondOrStepTimer Server SessionCreator SessionManager SessionRunArgs SessionRunContext SessionRunHook SessionRunValues
    SingularMonitoredSession StepCounterHook StopAtStepHook SummarySaverHook Supervisor SyncReplicasOptimizer VocabInfo WorkerSessionCreator
    add_queue_runner assert_global_step basic_train_loop batch batch_join checkpoint_exists cosine_decay cosine_decay_restarts
    create_global_step do_quantize_training_on_graphdef exponential_decay export_meta_graph generate_checkpoint_state_proto
    get_checkpoint_mtimes get_global_step get_or_create_global_step global_step import_meta_graph init_from_checkpoint input_producer
    inverse_time_decay limit_epochs linear_cosine_decay match_filenames_once maybe_batch maybe_batch_join maybe_shuffle_batch
    maybe_shuffle_batch_join natural_exp_decay noisy_linear_cosine_decay piecewise_constant polynomial_decay queue_runner
    range_input_producer replica_device_setter sdca_fprint sdca_optimizer sdca_shrink_l1 shuffle_batch shuffle_batch_join
    slice_input_producer start_queue_runners string_input_producer summary_iterator update_checkpoint_state warm_start write_graph
<2.16:
  tensorflow: estimator
  tensorflow.summary: Event FileWriter FileWriterCache SessionLog Summary SummaryDescription TaggedRunMetadata get_summary_description
    merge merge_all tensor_summary
<2.4:
  tensorflow: examples
<2.5:
  tensorflow.core.framework: remote_fused_graph_execute_info_pb2
'>=1.10':
  tensorflow: VariableAggregation VariableSynchronization broadcast_to compiler debugging io quantization
  tensorflow.image: adjust_jpeg_quality non_max_suppression_overlaps random_jpeg_quality
  tensorflow.linalg: cross tensor_diag tensor_diag_part
  tensorflow.math: acos acosh add asin asinh atan atan2 atanh bessel_i0 bessel_i0e bessel_i1 bessel_i1e betainc ceil cos cosh
    digamma equal erfc exp expm1 floor greater greater_equal igamma igammac invert_permutation less less_equal lgamma log
    log1p logical_and logical_not logical_or maximum minimum not_equal polygamma reciprocal rint rsqrt segment_max segment_mean
    segment_min segment_prod segment_sum sin sinh softplus softsign squared_difference tan unsorted_segment_max unsorted_segment_min
    unsorted_segment_prod unsorted_segment_sum zeta
  tensorflow.nn: safe_embedding_lookup_sparse
  tensorflow.strings: join regex_replace split strip substr to_hash_bucket to_hash_bucket_fast to_hash_bucket_strong to_number
'>=1.10,<1.13':
  tensorflow: estimator_api
'>=1.10,<2.0':
  tensorflow.debugging: is_finite is_inf is_nan
  tensorflow.dtypes: as_string
  tensorflow.image: extract_image_patches resize_image_with_pad
  tensorflow.manip: batch_to_space_nd gather_nd reshape reverse scatter_nd space_to_batch_nd tile
  tensorflow.spectral: idct
  tensorflow.train: remove_checkpoint
'>=1.10,<2.11':
  tensorflow.compiler.xla: experimental
'>=1.10,<2.14':
  tensorflow.compiler.xla: python_api
'>=1.11':
  tensorflow: ensure_shape init_scope
  tensorflow.compat: forward_compatibility_horizon forward_compatible
  tensorflow.image: non_max_suppression_padded
  tensorflow.initializers: glorot_normal glorot_uniform he_normal he_uniform lecun_normal lecun_uniform
  tensorflow.io: parse_sequence_example
  tensorflow.linalg: LinearOperatorZeros
  tensorflow.sparse: expand_dims eye
  tensorflow.strings: length
'>=1.11,<2.0':
  tensorflow: batch_gather batch_scatter_update disable_resource_variables div_no_nan enable_resource_variables
'>=1.12':
  tensorflow: _api extract_volume_patches load_library random searchsorted variable_creator_scope
  tensorflow.compiler: jit
  tensorflow.data: Options experimental
  tensorflow.debugging: Assert assert_all_finite assert_equal assert_greater assert_greater_equal assert_integer assert_less
    assert_less_equal assert_near assert_negative assert_non_negative assert_non_positive assert_none_equal assert_positive
    assert_proper_iterable assert_rank assert_rank_at_least assert_rank_in assert_same_float_dtype assert_scalar assert_type
    is_numeric_tensor
  tensorflow.dtypes: DType as_dtype cast complex saturate_cast
  tensorflow.graph_util: import_graph_def
  tensorflow.image: random_crop
  tensorflow.initializers: tables_initializer
  tensorflow.io: FixedLenFeature FixedLenSequenceFeature SparseFeature TFRecordOptions TFRecordWriter VarLenFeature decode_csv
    deserialize_many_sparse match_filenames_once parse_example parse_single_example parse_single_sequence_example serialize_many_sparse
    serialize_sparse write_graph
  tensorflow.linalg: global_norm l2_normalize matmul
  tensorflow.math: abs accumulate_n add_n angle argmax argmin bincount conj count_nonzero cumprod cumsum divide erf floordiv
    imag in_top_k l2_normalize lbeta log_sigmoid log_softmax logical_xor multiply negative pow real reduce_all reduce_any
    reduce_logsumexp reduce_max reduce_mean reduce_min reduce_prod reduce_sum round scalar_mul sigmoid sign softmax sqrt square
    subtract tanh top_k truediv unsorted_segment_mean unsorted_segment_sqrt_n xdivy xlogy zero_fraction
  tensorflow.nn: depth_to_space space_to_batch space_to_depth
  tensorflow.quantization: quantize
  tensorflow.saved_model: load
  tensorflow.sparse: SparseTensor add concat fill_empty_rows mask maximum minimum reduce_max reduce_sum reorder reset_shape
    reshape retain segment_mean segment_sqrt_n segment_sum slice softmax split to_dense to_indicator transpose
  tensorflow.strings: format reduce_join unicode_script
'>=1.12,<2.0':
  tensorflow.debugging: is_non_decreasing is_strictly_increasing
  tensorflow.io: PaddingFIFOQueue PriorityQueue QueueBase RandomShuffleQueue TFRecordCompressionType tf_record_iterator
  tensorflow.random: get_seed multinomial set_random_seed
  tensorflow.saved_model: Builder build_signature_def build_tensor_info classification_signature_def get_tensor_from_tensor_info
    is_valid_signature main_op_with_restore maybe_saved_model_directory predict_signature_def regression_signature_def
  tensorflow.sparse: SparseConditionalAccumulator matmul merge placeholder reduce_max_sparse reduce_sum_sparse
'>=1.13':
  tensorflow: RaggedTensor TensorSpec UnconnectedGradients argsort autograph distribute enable_v2_behavior experimental get_logger
    lite matrix_square_root no_gradient py_function queue ragged signal sort version
  tensorflow.compat: v1
  tensorflow.dtypes: QUANTIZED_DTYPES bfloat16 bool complex128 complex64 double float16 float32 float64 half int16 int32 int64
    int8 qint16 qint32 qint8 quint16 quint8 resource string uint16 uint32 uint64 uint8 variant
  tensorflow.image: resize transpose
  tensorflow.io: decode_and_crop_jpeg decode_bmp decode_gif decode_image decode_jpeg decode_png encode_jpeg extract_jpeg_shape
    gfile is_jpeg serialize_tensor
  tensorflow.linalg: lu matvec sqrtm
  tensorflow.math: confusion_matrix is_finite is_inf is_nan is_non_decreasing is_strictly_increasing reduce_std reduce_variance
  tensorflow.nn: collapse_repeated ctc_unique_labels depthwise_conv2d_backprop_filter depthwise_conv2d_backprop_input
  tensorflow.quantization: quantize_and_dequantize
  tensorflow.random: all_candidate_sampler categorical fixed_unigram_candidate_sampler learned_unigram_candidate_sampler stateless_categorical
    stateless_normal stateless_truncated_normal stateless_uniform
  tensorflow.saved_model: ASSETS_DIRECTORY ASSETS_KEY CLASSIFY_INPUTS CLASSIFY_METHOD_NAME CLASSIFY_OUTPUT_CLASSES CLASSIFY_OUTPUT_SCORES
    DEFAULT_SERVING_SIGNATURE_DEF_KEY GPU PREDICT_INPUTS PREDICT_METHOD_NAME PREDICT_OUTPUTS REGRESS_INPUTS REGRESS_METHOD_NAME
    REGRESS_OUTPUTS SAVED_MODEL_FILENAME_PB SAVED_MODEL_FILENAME_PBTXT SAVED_MODEL_SCHEMA_VERSION SERVING TPU TRAINING VARIABLES_DIRECTORY
    VARIABLES_FILENAME contains_saved_model
  tensorflow.sets: difference intersection size union
  tensorflow.sparse: sparse_dense_matmul
  tensorflow.strings: unicode_decode unicode_decode_with_offsets unicode_encode unicode_split unicode_split_with_offsets unicode_transcode
  tensorflow.sysconfig: CXX11_ABI_FLAG MONOLITHIC_BUILD
  tensorflow.test: benchmark_config
  tensorflow.train: CheckpointManager
'>=1.13,!=2.0.*,!=2.1.*,!=2.2.*,!=2.3.*':
  tensorflow.saved_model: experimental
'>=1.13,<2.0':
  tensorflow: dimension_at_index dimension_value disable_eager_execution disable_v2_behavior disable_v2_tensorshape enable_v2_tensorshape
    tensor_scatter_add tensor_scatter_sub tensor_scatter_update wrap_function
  tensorflow.data: make_initializable_iterator make_one_shot_iterator
  tensorflow.distribute: get_loss_reduction
  tensorflow.layers: experimental
  tensorflow.lite: OpHint TocoConverter constants toco_convert
  tensorflow.nn: conv3d_backprop_filter ctc_beam_search_decoder_v2 ctc_loss_v2
  tensorflow.ragged: RaggedTensorValue constant_value
  tensorflow.random: stateless_multinomial
  tensorflow.saved_model: LEGACY_INIT_OP_KEY MAIN_OP_KEY
  tensorflow.train: piecewise_constant_decay
'>=1.14':
  tensorflow: CriticalSection Module audio config fingerprint function get_static_value is_tensor lookup nondifferentiable_batch_function
    numpy_function raw_ops switch_case tensor_scatter_nd_add tensor_scatter_nd_sub tensor_scatter_nd_update tpu vectorized_map
    xla
  tensorflow.autograph: set_verbosity trace
  tensorflow.compat: dimension_at_index dimension_value v2
  tensorflow.compiler: tf2tensorrt tf2xla
  tensorflow.core.protobuf: saved_object_graph_pb2 struct_pb2 tpu trackable_object_graph_pb2 verifier_config_pb2
  tensorflow.debugging: assert_shapes get_log_device_placement set_log_device_placement
  tensorflow.distribute: CrossDeviceOps HierarchicalCopyAllReduce NcclAllReduce OneDeviceStrategy ReductionToOneDevice cluster_resolver
    experimental experimental_set_strategy
  tensorflow.feature_column: sequence_categorical_column_with_hash_bucket sequence_categorical_column_with_identity sequence_categorical_column_with_vocabulary_file
    sequence_categorical_column_with_vocabulary_list sequence_numeric_column
  tensorflow.image: combined_non_max_suppression extract_patches resize_with_crop_or_pad
  tensorflow.io: decode_proto encode_proto
  tensorflow.linalg: LinearOperatorAdjoint LinearOperatorHouseholder LinearOperatorInversion LinearOperatorToeplitz matrix_transpose
    tridiagonal_matmul tridiagonal_solve
  tensorflow.lite: Optimize RepresentativeDataset TargetSpec experimental
  tensorflow.math: divide_no_nan floormod mod multiply_no_nan nextafter reduce_euclidean_norm
  tensorflow.nest: assert_same_structure flatten is_nested map_structure pack_sequence_as
  tensorflow.nn: avg_pool1d avg_pool2d conv1d_transpose conv_transpose max_pool1d max_pool2d
  tensorflow.ragged: boolean_mask
  tensorflow.random: experimental
  tensorflow.saved_model: save
  tensorflow.strings: as_string bytes_split lower upper
  tensorflow.train: checkpoints_iterator experimental
'>=1.14,<1.15':
  tensorflow.compiler.tf2tensorrt: python
'>=1.14,<2.0':
  tensorflow: resource_variables_enabled where_v2
  tensorflow.data: get_output_classes get_output_shapes get_output_types
  tensorflow.lite.experimental: nn
  tensorflow.nn: avg_pool_v2 max_pool_v2
  tensorflow.ragged: placeholder
  tensorflow.saved_model: load_v2
  tensorflow.tpu: CrossShardOptimizer batch_parallel bfloat16_scope core cross_replica_sum initialize_system outside_compilation
    replicate rewrite shard shutdown_system
'>=1.14,<2.1':
  tensorflow: plugin_dir s
  tensorflow.config: experimental_list_devices
'>=1.14,<2.12':
  tensorflow.core.profiler: profiler_analysis_pb2_grpc profiler_service_pb2 profiler_service_pb2_grpc
'>=1.14,<2.13':
  tensorflow.core.protobuf: graph_debug_info_pb2
'>=1.14,<2.14':
  tensorflow.core.profiler: profiler_analysis_pb2
'>=1.14,<2.16':
  tensorflow.summary: all_v2_summary_ops initialize
'>=1.14,<2.2':
  tensorflow.core.profiler: op_profile_pb2
'>=1.14,<2.3':
  tensorflow.compiler.tf2tensorrt: _wrap_py_utils wrap_py_utils
  tensorflow.core.protobuf: trace_events_pb2
'>=1.14,<2.4':
  tensorflow.examples: saved_model
'>=1.14,<2.5':
  tensorflow.core.protobuf: data
'>=1.15':
  tensorflow: IndexedSlicesSpec OptionalSpec RaggedTensorSpec SparseTensorSpec TensorArraySpec TypeSpec grad_pass_through
    recompute_grad
  tensorflow.config: experimental_connect_to_cluster
  tensorflow.data: DatasetSpec
  tensorflow.image: non_max_suppression_with_scores
  tensorflow.linalg: normalize
  tensorflow.math: cumulative_logsumexp reciprocal_no_nan
  tensorflow.nn: compute_average_loss scale_regularization_loss
  tensorflow.ragged: stack stack_dynamic_partitions
  tensorflow.signal: fftshift ifftshift
  tensorflow.sparse: from_dense
  tensorflow.strings: ngrams unsorted_segment_join
  tensorflow.test: is_built_with_gpu_support is_built_with_rocm
'>=1.15,!=2.0.*':
  tensorflow: repeat
  tensorflow.linalg: matrix_rank pinv
'>=1.15,<2.0':
  tensorflow: control_flow_v2_enabled disable_control_flow_v2 disable_tensor_equality enable_control_flow_v2 enable_tensor_equality
  tensorflow.experimental: output_all_intermediates
'>=1.15,<2.15':
  tensorflow.lite.experimental: microfrontend
'>=1.5':
  tensorflow: guarantee_const uint32 uint64
'>=1.5,!=1.6.*,<1.8':
  tensorflow: unique_v2
'>=1.5,<1.14':
  tensorflow.core.framework: iterator_pb2
'>=1.5,<1.8':
  tensorflow: deserialize_sparse sparse_segment_mean_with_num_segments sparse_segment_sqrt_n_with_num_segments sparse_segment_sum_with_num_segments
    tf_export uint32_ref uint64_ref
'>=1.5,<2.0':
  tensorflow: CXX11_ABI_FLAG MONOLITHIC_BUILD quantize
'>=1.6':
  tensorflow: histogram_fixed_width_bins unravel_index
'>=1.6,!=1.8.*,!=1.9.*,!=1.10.*,!=1.11.*':
  tensorflow: roll
'>=1.6,!=1.8.*,<2.0':
  tensorflow: decode_compressed
'>=1.6,<1.8':
  tensorflow: manip_grad parse_single_example_v2
'>=1.6,<2.0':
  tensorflow: assert_near manip
'>=1.7':
  tensorflow: custom_gradient executing_eagerly timestamp
'>=1.7,<1.8':
  tensorflow: ConvolutionDeltaOrthogonal SessionStatus accumulate_nv2 accumulate_nv2_eager_fallback acos_eager_fallback acosh_eager_fallback
    add_eager_fallback add_many_sparse_to_tensors_map add_many_sparse_to_tensors_map_eager_fallback add_n_eager_fallback add_sparse_to_tensors_map
    add_sparse_to_tensors_map_eager_fallback add_v2 add_v2_eager_fallback angle_eager_fallback approximate_equal_eager_fallback
    arg_max_eager_fallback arg_min_eager_fallback as_string_eager_fallback asin_eager_fallback asinh_eager_fallback atan2_eager_fallback
    atan_eager_fallback atanh_eager_fallback barrier barrier_close barrier_incomplete_size barrier_insert_many barrier_ready_size
    barrier_take_many batch_cholesky batch_cholesky_eager_fallback batch_cholesky_grad batch_cholesky_grad_eager_fallback
    batch_mat_mul batch_mat_mul_eager_fallback batch_matrix_band_part_eager_fallback batch_matrix_determinant batch_matrix_determinant_eager_fallback
    batch_matrix_diag_eager_fallback batch_matrix_diag_part_eager_fallback batch_matrix_inverse batch_matrix_inverse_eager_fallback
    batch_matrix_set_diag_eager_fallback batch_matrix_solve batch_matrix_solve_eager_fallback batch_matrix_solve_ls batch_matrix_solve_ls_eager_fallback
    batch_matrix_triangular_solve batch_matrix_triangular_solve_eager_fallback batch_self_adjoint_eig batch_self_adjoint_eig_eager_fallback
    batch_self_adjoint_eig_v2 batch_self_adjoint_eig_v2_eager_fallback batch_svd batch_svd_eager_fallback batch_to_space_eager_fallback
    batch_to_space_nd_eager_fallback betainc_eager_fallback bincount_eager_fallback bitcast_eager_fallback broadcast_args
    broadcast_args_eager_fallback bucketize bucketize_eager_fallback cast_eager_fallback ceil_eager_fallback check_numerics_eager_fallback
    checkpointable cholesky_eager_fallback cholesky_grad_eager_fallback compare_and_bitpack_eager_fallback complex_abs complex_abs_eager_fallback
    concat_offset concat_offset_eager_fallback concat_v2 concat_v2_eager_fallback conj_eager_fallback conjugate_transpose
    conjugate_transpose_eager_fallback const const_eager_fallback convolutional_delta_orthogonal cos_eager_fallback cosh_eager_fallback
    cross_eager_fallback cumprod_eager_fallback cumsum_eager_fallback debug_gradient_identity debug_gradient_identity_eager_fallback
    debug_gradient_ref_identity decode_base64_eager_fallback decode_compressed_eager_fallback decode_csv_eager_fallback decode_json_example_eager_fallback
    decode_raw_eager_fallback delete_session_tensor_eager_fallback depth_to_space_eager_fallback dequantize_eager_fallback
    deserialize_many_sparse_eager_fallback deserialize_sparse_eager_fallback diag_eager_fallback diag_part_eager_fallback
    digamma_eager_fallback div_eager_fallback dynamic_partition_eager_fallback dynamic_stitch_eager_fallback edit_distance_eager_fallback
    encode_base64_eager_fallback equal_eager_fallback erf_eager_fallback erfc_eager_fallback exp_eager_fallback expand_dims_eager_fallback
    expm1_eager_fallback extract_image_patches_eager_fallback fake_quant_with_min_max_args_eager_fallback fake_quant_with_min_max_args_gradient_eager_fallback
    fake_quant_with_min_max_vars_eager_fallback fake_quant_with_min_max_vars_gradient_eager_fallback fake_quant_with_min_max_vars_per_channel_eager_fallback
    fake_quant_with_min_max_vars_per_channel_gradient_eager_fallback fake_queue fifo_queue fifo_queue_v2 fifo_queue_v2_eager_fallback
    fill_eager_fallback fixed_length_record_reader fixed_length_record_reader_v2 fixed_length_record_reader_v2_eager_fallback
    floor_div_eager_fallback floor_eager_fallback floor_mod floor_mod_eager_fallback gather_eager_fallback gather_nd_eager_fallback
    gather_v2_eager_fallback get_session_handle_eager_fallback get_session_handle_v2 get_session_handle_v2_eager_fallback
    get_session_tensor_eager_fallback greater_eager_fallback greater_equal_eager_fallback guarantee_const_eager_fallback identity_eager_fallback
    identity_n_eager_fallback identity_reader identity_reader_v2 identity_reader_v2_eager_fallback igamma_eager_fallback igammac_eager_fallback
    imag_eager_fallback immutable_const_eager_fallback inv_eager_fallback inv_grad inv_grad_eager_fallback invert_permutation_eager_fallback
    is_finite_eager_fallback is_inf_eager_fallback is_nan_eager_fallback less_eager_fallback less_equal_eager_fallback lgamma_eager_fallback
    lin_space_eager_fallback list_diff_eager_fallback lmdb_reader log1p_eager_fallback log_eager_fallback log_matrix_determinant
    log_matrix_determinant_eager_fallback logical_and_eager_fallback logical_not_eager_fallback logical_or_eager_fallback
    map_clear_eager_fallback map_incomplete_size_eager_fallback map_peek_eager_fallback map_size_eager_fallback map_stage_eager_fallback
    map_unstage_eager_fallback map_unstage_no_key_eager_fallback mat_mul mat_mul_eager_fallback matching_files_eager_fallback
    matrix_band_part_eager_fallback matrix_determinant_eager_fallback matrix_diag_eager_fallback matrix_diag_part_eager_fallback
    matrix_exponential matrix_exponential_eager_fallback matrix_inverse_eager_fallback matrix_logarithm matrix_logarithm_eager_fallback
    matrix_set_diag_eager_fallback matrix_solve_eager_fallback matrix_solve_ls_eager_fallback matrix_triangular_solve_eager_fallback
    maximum_eager_fallback mean mean_eager_fallback merge_v2_checkpoints_eager_fallback minimum_eager_fallback mirror_pad
    mirror_pad_eager_fallback mirror_pad_grad mirror_pad_grad_eager_fallback mod_eager_fallback mul_eager_fallback multinomial_eager_fallback
    neg_eager_fallback not_equal_eager_fallback one_hot_eager_fallback ones_like_eager_fallback ordered_map_clear_eager_fallback
    ordered_map_incomplete_size_eager_fallback ordered_map_peek_eager_fallback ordered_map_size_eager_fallback ordered_map_stage_eager_fallback
    ordered_map_unstage_eager_fallback ordered_map_unstage_no_key_eager_fallback pack pack_eager_fallback pad_eager_fallback
    pad_v2 pad_v2_eager_fallback padding_fifo_queue padding_fifo_queue_v2 padding_fifo_queue_v2_eager_fallback parallel_concat
    parallel_concat_eager_fallback parallel_dynamic_stitch_eager_fallback parameterized_truncated_normal_eager_fallback parse_example_eager_fallback
    parse_single_example_eager_fallback parse_single_sequence_example_eager_fallback parse_tensor_eager_fallback placeholder_eager_fallback
    placeholder_v2_eager_fallback placeholder_with_default_eager_fallback polygamma_eager_fallback prevent_gradient_eager_fallback
    priority_queue priority_queue_v2 priority_queue_v2_eager_fallback prod prod_eager_fallback qr_eager_fallback quantize_and_dequantize_eager_fallback
    quantize_and_dequantize_v2_eager_fallback quantize_and_dequantize_v3_eager_fallback quantize_down_and_shrink_range_eager_fallback
    quantize_v2_eager_fallback quantized_add_eager_fallback quantized_concat_eager_fallback quantized_instance_norm_eager_fallback
    quantized_mat_mul_eager_fallback quantized_mul_eager_fallback quantized_reshape_eager_fallback queue_close queue_close_v2
    queue_close_v2_eager_fallback queue_dequeue queue_dequeue_many queue_dequeue_many_v2 queue_dequeue_many_v2_eager_fallback
    queue_dequeue_up_to queue_dequeue_up_to_v2 queue_dequeue_up_to_v2_eager_fallback queue_dequeue_v2 queue_dequeue_v2_eager_fallback
    queue_enqueue queue_enqueue_many queue_enqueue_many_v2 queue_enqueue_many_v2_eager_fallback queue_enqueue_v2 queue_enqueue_v2_eager_fallback
    queue_is_closed_v2_eager_fallback queue_size queue_size_v2 queue_size_v2_eager_fallback random_gamma_eager_fallback random_poisson_eager_fallback
    random_poisson_v2_eager_fallback random_shuffle_eager_fallback random_shuffle_queue random_shuffle_queue_v2 random_shuffle_queue_v2_eager_fallback
    random_standard_normal random_standard_normal_eager_fallback random_uniform_eager_fallback random_uniform_int random_uniform_int_eager_fallback
    rank_eager_fallback read_file_eager_fallback reader_num_records_produced reader_num_records_produced_v2 reader_num_records_produced_v2_eager_fallback
    reader_num_work_units_completed reader_num_work_units_completed_v2 reader_num_work_units_completed_v2_eager_fallback reader_read
    reader_read_up_to reader_read_up_to_v2 reader_read_up_to_v2_eager_fallback reader_read_v2 reader_read_v2_eager_fallback
    reader_reset reader_reset_v2 reader_reset_v2_eager_fallback reader_restore_state reader_restore_state_v2 reader_restore_state_v2_eager_fallback
    reader_serialize_state reader_serialize_state_v2 reader_serialize_state_v2_eager_fallback real_div real_div_eager_fallback
    real_eager_fallback reciprocal_eager_fallback reciprocal_grad reciprocal_grad_eager_fallback record_input_eager_fallback
    reduce_join_eager_fallback regex_replace_eager_fallback remote_call_eager_fallback requantization_range_eager_fallback
    requantize_eager_fallback reshape_eager_fallback resource_strided_slice_assign_eager_fallback restore restore_eager_fallback
    restore_slice restore_slice_eager_fallback restore_v2_eager_fallback reverse_eager_fallback reverse_sequence_eager_fallback
    reverse_v2_eager_fallback rint_eager_fallback round_eager_fallback rsqrt_eager_fallback rsqrt_grad rsqrt_grad_eager_fallback
    save save_eager_fallback save_slices save_slices_eager_fallback save_v2_eager_fallback scatter_nd_eager_fallback scatter_nd_non_aliasing_add_eager_fallback
    segment_max_eager_fallback segment_mean_eager_fallback segment_min_eager_fallback segment_prod_eager_fallback segment_sum_eager_fallback
    select select_eager_fallback self_adjoint_eig_eager_fallback self_adjoint_eig_v2 self_adjoint_eig_v2_eager_fallback serialize_many_sparse_eager_fallback
    serialize_sparse_eager_fallback serialize_tensor_eager_fallback shape_eager_fallback shape_n_eager_fallback sharded_filename
    sharded_filename_eager_fallback sharded_filespec sharded_filespec_eager_fallback sigmoid_eager_fallback sigmoid_grad sigmoid_grad_eager_fallback
    sign_eager_fallback sin_eager_fallback sinh_eager_fallback size_eager_fallback snapshot snapshot_eager_fallback space_to_batch_eager_fallback
    space_to_batch_nd_eager_fallback space_to_depth_eager_fallback sparse_add_eager_fallback sparse_add_grad sparse_add_grad_eager_fallback
    sparse_concat_eager_fallback sparse_cross sparse_cross_eager_fallback sparse_dense_cwise_add_eager_fallback sparse_dense_cwise_div_eager_fallback
    sparse_dense_cwise_mul_eager_fallback sparse_fill_empty_rows_eager_fallback sparse_fill_empty_rows_grad sparse_fill_empty_rows_grad_eager_fallback
    sparse_mat_mul sparse_mat_mul_eager_fallback sparse_reduce_max_eager_fallback sparse_reduce_max_sparse_eager_fallback
    sparse_reduce_sum_eager_fallback sparse_reduce_sum_sparse_eager_fallback sparse_reorder_eager_fallback sparse_reshape_eager_fallback
    sparse_segment_mean_eager_fallback sparse_segment_mean_grad_eager_fallback sparse_segment_mean_with_num_segments_eager_fallback
    sparse_segment_sqrt_n_eager_fallback sparse_segment_sqrt_n_grad_eager_fallback sparse_segment_sqrt_n_with_num_segments_eager_fallback
    sparse_segment_sum_eager_fallback sparse_segment_sum_with_num_segments_eager_fallback sparse_slice_eager_fallback sparse_softmax_eager_fallback
    sparse_sparse_maximum_eager_fallback sparse_sparse_minimum_eager_fallback sparse_split_eager_fallback sparse_tensor_dense_add
    sparse_tensor_dense_add_eager_fallback sparse_tensor_dense_mat_mul sparse_tensor_dense_mat_mul_eager_fallback sparse_to_dense_eager_fallback
    split_eager_fallback split_v split_v_eager_fallback sqrt_eager_fallback sqrt_grad sqrt_grad_eager_fallback square_eager_fallback
    squared_difference_eager_fallback squeeze_eager_fallback stack_close stack_close_v2 stack_close_v2_eager_fallback stack_pop
    stack_pop_v2 stack_pop_v2_eager_fallback stack_push stack_push_v2 stack_push_v2_eager_fallback stack_v2 stack_v2_eager_fallback
    stage_clear_eager_fallback stage_eager_fallback stage_peek_eager_fallback stage_size_eager_fallback stop_gradient_eager_fallback
    strided_slice_eager_fallback strided_slice_grad_eager_fallback string_join_eager_fallback string_split_eager_fallback
    string_to_hash_bucket_eager_fallback string_to_hash_bucket_fast_eager_fallback string_to_hash_bucket_strong_eager_fallback
    string_to_number_eager_fallback sub_eager_fallback substr_eager_fallback svd_eager_fallback symbolic_gradient symbolic_gradient_eager_fallback
    take_many_sparse_from_tensors_map take_many_sparse_from_tensors_map_eager_fallback tan_eager_fallback tanh_eager_fallback
    tanh_grad tanh_grad_eager_fallback tensor_array tensor_array_close tensor_array_close_v2 tensor_array_close_v2_eager_fallback
    tensor_array_close_v3 tensor_array_close_v3_eager_fallback tensor_array_concat tensor_array_concat_v2 tensor_array_concat_v2_eager_fallback
    tensor_array_concat_v3 tensor_array_concat_v3_eager_fallback tensor_array_gather tensor_array_gather_v2 tensor_array_gather_v2_eager_fallback
    tensor_array_gather_v3 tensor_array_gather_v3_eager_fallback tensor_array_grad_v2 tensor_array_grad_v2_eager_fallback
    tensor_array_grad_v3 tensor_array_grad_v3_eager_fallback tensor_array_pack tensor_array_read tensor_array_read_v2 tensor_array_read_v2_eager_fallback
    tensor_array_read_v3 tensor_array_read_v3_eager_fallback tensor_array_scatter tensor_array_scatter_v2 tensor_array_scatter_v2_eager_fallback
    tensor_array_scatter_v3 tensor_array_scatter_v3_eager_fallback tensor_array_size tensor_array_size_v2 tensor_array_size_v2_eager_fallback
    tensor_array_size_v3 tensor_array_size_v3_eager_fallback tensor_array_split tensor_array_split_v2 tensor_array_split_v2_eager_fallback
    tensor_array_split_v3 tensor_array_split_v3_eager_fallback tensor_array_unpack tensor_array_v2 tensor_array_v2_eager_fallback
    tensor_array_v3 tensor_array_v3_eager_fallback tensor_array_write tensor_array_write_v2 tensor_array_write_v2_eager_fallback
    tensor_array_write_v3 tensor_array_write_v3_eager_fallback text_line_reader text_line_reader_v2 text_line_reader_v2_eager_fallback
    tf_record_reader tf_record_reader_v2 tf_record_reader_v2_eager_fallback tile_eager_fallback tile_grad tile_grad_eager_fallback
    transpose_eager_fallback truncate_div truncate_div_eager_fallback truncate_mod truncate_mod_eager_fallback truncated_normal_eager_fallback
    unique_eager_fallback unique_v2_eager_fallback unique_with_counts_eager_fallback unique_with_counts_v2 unique_with_counts_v2_eager_fallback
    unpack unpack_eager_fallback unravel_index_eager_fallback unsorted_segment_max_eager_fallback unsorted_segment_min_eager_fallback
    unsorted_segment_prod_eager_fallback unsorted_segment_sum_eager_fallback unstage_eager_fallback where_eager_fallback whole_file_reader
    whole_file_reader_v2 whole_file_reader_v2_eager_fallback write_file_eager_fallback zeros_like_eager_fallback zeta_eager_fallback
'>=1.7,<2.0':
  tensorflow: enable_eager_execution regex_replace to_complex128 to_complex64 unsorted_segment_mean unsorted_segment_min unsorted_segment_prod
    unsorted_segment_sqrt_n
'>=1.8':
  tensorflow: GradientTape
  tensorflow.core.debug: debug_service_pb2_grpc
'>=1.8,<2.0':
  tensorflow: scatter_max scatter_min
'>=1.8,<2.20':
  tensorflow.core: kernels
'>=1.8,<2.9':
  tensorflow.core.kernels: boosted_trees
'>=1.9':
  tensorflow: print sparse strings
  tensorflow.core.protobuf: transport_options_pb2
  tensorflow.linalg: LinearOperatorBlockDiag LinearOperatorCirculant LinearOperatorCirculant2D LinearOperatorCirculant3D LinearOperatorKronecker
  tensorflow.train: Checkpoint
? '>=1.9,!=1.15.*,!=2.0.*,!=2.1.*,!=2.2.*,!=2.3.*,!=2.4.*,!=2.5.*,!=2.6.*,!=2.7.*,!=2.8.*,!=2.9.*,!=2.10.*,!=2.11.*,!=2.12.*,!=2.13.*,<2.16'
: tensorflow: include
'>=1.9,<1.14':
  tensorflow.core.protobuf: checkpointable_object_graph_pb2
'>=1.9,<2.0':
  tensorflow: string_strip
'>=1.9,<2.16':
  tensorflow.estimator: BestExporter
'>=2.0':
  tensorflow: optimizers
  tensorflow.feature_column: shared_embeddings
  tensorflow.image: resize_with_pad
  tensorflow.nn: RNNCellDeviceWrapper RNNCellDropoutWrapper RNNCellResidualWrapper
  tensorflow.random: set_seed
  tensorflow.saved_model: Asset SaveOptions
  tensorflow.summary: SummaryWriter create_file_writer create_noop_writer experimental flush graph record_if should_record_summaries
    trace_export trace_off trace_on write
'>=2.1':
  tensorflow: autodiff eig eigvals mlir
  tensorflow.config: LogicalDevice LogicalDeviceConfiguration PhysicalDevice experimental_functions_run_eagerly get_logical_device_configuration
    get_visible_devices list_logical_devices list_physical_devices set_logical_device_configuration set_visible_devices
  tensorflow.core.protobuf: bfc_memory_map_pb2 debug_event_pb2 error_codes_pb2 remote_tensor_handle_pb2
  tensorflow.debugging: disable_check_numerics enable_check_numerics experimental
  tensorflow.experimental: tensorrt
  tensorflow.image: generate_bounding_box_proposals
  tensorflow.io: RaggedFeature
  tensorflow.linalg: LinearOperatorPermutation eig eigvals lu_matrix_inverse lu_reconstruct lu_solve
  tensorflow.math: erfinv ndtri
  tensorflow.saved_model: DEBUG_DIRECTORY DEBUG_INFO_FILENAME_PB
'>=2.1,<2.12':
  tensorflow.core.profiler: profiler_service_monitor_result_pb2
'>=2.1,<2.9':
  tensorflow: mixed_precision
'>=2.10':
  tensorflow: approx_top_k
  tensorflow.core.protobuf: core_platform_payloads_pb2 fingerprint_pb2
  tensorflow.experimental: dispatch_for_binary_elementwise_assert_apis
  tensorflow.math: approx_max_k approx_min_k
  tensorflow.nn: approx_max_k approx_min_k
  tensorflow.train: TrackableView
  tensorflow.types.experimental: distributed
'>=2.11':
  tensorflow: tsl
  tensorflow.core: distributed_runtime
  tensorflow.core.util: quantization
  tensorflow.dtensor.python: accelerator_util config input_util
  tensorflow.experimental: StructuredTensor
  tensorflow.sysconfig: CXX_VERSION
  tensorflow.train: CheckpointView
'>=2.11,<2.19':
  tensorflow.tsl: protobuf
'>=2.12':
  tensorflow: conv2d_backprop_filter_v2 conv2d_backprop_input_v2
  tensorflow.core.framework: dataset_pb2 optimized_function_graph_pb2
  tensorflow.core.function: capture
  tensorflow.core.protobuf: rpc_options_pb2
  tensorflow.dtensor.python: numpy_util
  tensorflow.dtypes: experimental
  tensorflow.experimental: extension_type float8_e4m3fn float8_e5m2
  tensorflow.random: fold_in split
  tensorflow.test: experimental
  tensorflow.tsl: profiler
'>=2.12,<2.13':
  tensorflow: tpu_partitioned_output_v2
'>=2.12,<2.18':
  tensorflow.tsl.protobuf: bfc_memory_map_pb2
'>=2.12,<2.19':
  tensorflow.tsl.protobuf: coordination_config_pb2 distributed_runtime_payloads_pb2 rpc_options_pb2
'>=2.13':
  tensorflow: is_symbolic_tensor ragged_fill_empty_rows ragged_fill_empty_rows_grad security
  tensorflow.compiler.mlir: quantization
  tensorflow.core.framework: graph_debug_info_pb2
'>=2.13,<2.15':
  tensorflow.tsl: python
'>=2.13,<2.19':
  tensorflow.tsl.protobuf: status_pb2
'>=2.14':
  tensorflow: conv
  tensorflow.compiler.mlir: lite stablehlo
  tensorflow.core.framework: cpp_shape_inference_pb2
  tensorflow.data: NumpyIterator
  tensorflow.experimental: ExtensionTypeSpec enable_strict_mode
'>=2.15':
  tensorflow: fftnd ifftnd irfftnd rfftnd
  tensorflow.experimental: int4 uint4
  tensorflow.quantization: experimental
  tensorflow.signal: fftnd ifftnd irfftnd rfftnd
'>=2.16':
  tensorflow.core: tpu
'>=2.17':
  tensorflow.compiler.mlir: tensorflow_to_stablehlo
  tensorflow.sparse: sampled_addmm
  tensorflow.test: is_cpu_target_available
'>=2.18':
  tensorflow: check_pinned
  tensorflow.compiler.xla: tsl
'>=2.19':
  tensorflow.experimental: float8_e4m3b11fnuz float8_e4m3fnuz float8_e5m2fnuz
'>=2.2':
  tensorflow.compiler.tf2xla: tf2xla_pb2
  tensorflow.core.protobuf: device_filters_pb2
  tensorflow.distribute: DistributedValues RunOptions
  tensorflow.experimental: async_clear_error async_scope dlpack
  tensorflow.linalg: LinearOperatorBlockLowerTriangular LinearOperatorTridiag experimental
  tensorflow.math: sobol_sample special xlog1py
  tensorflow.profiler: experimental
  tensorflow.random: Algorithm Generator create_rng_state get_global_generator set_global_generator stateless_binomial stateless_gamma
    stateless_poisson
  tensorflow.signal: inverse_mdct kaiser_bessel_derived_window kaiser_window mdct vorbis_window
  tensorflow.test: is_built_with_xla
'>=2.2,<2.20':
  tensorflow.core.kernels: libtfkernel_sobol_op
  tensorflow.core.profiler: protobuf
'>=2.20':
  tensorflow.experimental: int2 uint2
  tensorflow.image: decode_webp
  tensorflow.io: decode_webp
'>=2.21':
  tensorflow: NoneTensorSpec
  tensorflow.experimental: float4_e2m1fn
  tensorflow.image: decode_jxl
  tensorflow.io: decode_jxl
'>=2.3':
  tensorflow: tensor_scatter_nd_max tensor_scatter_nd_min type_spec_from_value
  tensorflow.compiler: mlir
  tensorflow.compiler.tf2tensorrt: _pywrap_py_utils
  tensorflow.config: functions_run_eagerly run_functions_eagerly
  tensorflow.core.profiler: profiler_options_pb2
  tensorflow.data: INFINITE_CARDINALITY IteratorSpec UNKNOWN_CARDINALITY
  tensorflow.data.experimental: service
  tensorflow.distribute: DistributedDataset DistributedIterator InputOptions TPUStrategy
  tensorflow.experimental: Optional
  tensorflow.io: encode_png
  tensorflow.linalg: banded_triangular_solve
  tensorflow.ragged: cross cross_hashed
  tensorflow.random: stateless_parameterized_truncated_normal
  tensorflow.saved_model: LoadOptions
  tensorflow.sparse: bincount
  tensorflow.sysconfig: get_build_info
  tensorflow.tpu.experimental: embedding
  tensorflow.train: CheckpointOptions
'>=2.4':
  tensorflow: inside_function types
  tensorflow.data: AUTOTUNE
  tensorflow.distribute: MultiWorkerMirroredStrategy
  tensorflow.distribute.experimental: coordinator partitioners
  tensorflow.errors: OperatorNotAllowedInGraphError
  tensorflow.experimental: numpy register_filesystem_plugin
  tensorflow.image: stateless_random_brightness stateless_random_contrast stateless_random_crop stateless_random_flip_left_right
    stateless_random_flip_up_down stateless_random_hue stateless_random_jpeg_quality stateless_random_saturation stateless_sample_distorted_bounding_box
  tensorflow.math: erfcinv
  tensorflow.nn: gelu isotonic_regression silu
  tensorflow.quantization: quantize_and_dequantize_v2
  tensorflow.sparse: map_values
'>=2.4,<2.14':
  tensorflow.compiler.tf2tensorrt: utils
'>=2.4,<2.7':
  tensorflow: quantize_and_dequantize_v4
'>=2.5':
  tensorflow.core.framework: dataset_options_pb2 model_pb2
  tensorflow.core.protobuf: service_config_pb2 snapshot_pb2
  tensorflow.test: disable_with_predicate
  tensorflow.tpu: XLAOptions
'>=2.5,<2.6':
  tensorflow.core.protobuf: extension_type_variant_pb2
'>=2.6':
  tensorflow: get_current_name_scope
  tensorflow.core.framework: full_type_pb2
  tensorflow.core.protobuf: composite_tensor_variant_pb2
  tensorflow.data: ThreadingOptions
  tensorflow.linalg: eigh_tridiagonal
'>=2.6,<2.7':
  tensorflow: batch_mat_mul_v3 sparse_segment_sum_grad
'>=2.7':
  tensorflow.core.framework: dataset_metadata_pb2
  tensorflow.core.protobuf: data_service_pb2
  tensorflow.debugging: disable_traceback_filtering enable_traceback_filtering is_traceback_filtering_enabled
  tensorflow.distribute.experimental: rpc
  tensorflow.experimental: BatchableExtensionType ExtensionType ExtensionTypeBatchEncoder dispatch_for_api dispatch_for_binary_elementwise_apis
    dispatch_for_unary_elementwise_apis unregister_dispatch_for
  tensorflow.lite.experimental: authoring
  tensorflow.nn: experimental
'>=2.7,!=2.11.*,!=2.12.*':
  tensorflow.core.protobuf: status_pb2
'>=2.7,<2.10':
  tensorflow.core: platform
'>=2.8':
  tensorflow.distribute: ParameterServerStrategy coordinator
'>=2.8,<2.10':
  tensorflow.core.platform: lib_cpu_feature_guard
'>=2.8,<2.12':
  tensorflow.core.protobuf: coordination_config_pb2 distributed_runtime_payloads_pb2
'>=2.8,<2.9':
  tensorflow.compiler.tf2tensorrt: lib_pywrap_py_utils_ccsharedlib
'>=2.9':
  tensorflow: dtensor random_index_shuffle
  tensorflow.core: config function
  tensorflow.experimental: DynamicRaggedShape RowPartition dtensor
  tensorflow.test: with_eager_op_as_function
'>=2.9,<2.11':
  tensorflow.dtensor.python: multi_client_util
'>=2.9,<2.14':
  tensorflow.dtensor.python: heartbeat
