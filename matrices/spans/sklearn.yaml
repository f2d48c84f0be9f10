# Written by `envsmith matrix spans`, from the source of scikit-learn 0.19 0.20 0.21 0.22 0.23 0.24 1.0 1.1 1.2 1.3 1.4 1.5 1.6 1.7 1.8 1.9 1.10
'!=1.0.*':
  sklearn.random_projection: check_array
'!=1.0.*,!=1.1.*,!=1.2.*,!=1.3.*,!=1.4.*,!=1.5.*,!=1.6.*,!=1.7.*':
  sklearn.calibration: check_array
<0.20:
  sklearn: cross_validation grid_search learning_curve
  sklearn.covariance: outlier_detection
  sklearn.decomposition: RandomizedPCA
  sklearn.gaussian_process: GaussianProcess gaussian_process
  sklearn.isotonic: deprecated
  sklearn.mixture: DPGMM GMM VBGMM distribute_covar_matrix_to_match_covariance_type dpgmm gmm log_multivariate_normal_density
    sample_gaussian
  sklearn.pipeline: Memory
<0.21:
  sklearn.base: six
  sklearn.datasets: load_mlcomp mlcomp
  sklearn.discriminant_analysis: deprecated string_types
  sklearn.ensemble: voting_classifier
  sklearn.externals: funcsigs
  sklearn.externals.joblib: _compat _memory_helpers _multiprocessing_helpers _parallel_backends backports disk format_stack
    func_inspect hashing logger memory my_exceptions numpy_pickle_compat numpy_pickle_utils parallel pool
  sklearn.isotonic: as_float_array
  sklearn.linear_model: RandomizedLasso RandomizedLogisticRegression lasso_stability_path randomized_l1
  sklearn.multioutput: six
  sklearn.naive_bayes: six
  sklearn.neighbors: LSHForest approximate
  sklearn.pipeline: six
  sklearn.random_projection: six
  sklearn.utils: _scipy_sparse_lsqr_backport arpack bench sparsetools
<0.22:
  sklearn.cluster: _hierarchical _k_means
  sklearn.covariance: GraphLasso GraphLassoCV graph_lasso
  sklearn.datasets: _svmlight_format fetch_mldata mldata mldata_filename
  sklearn.decomposition: _online_lda
  sklearn.dummy: random_choice_csc
  sklearn.feature_extraction: _hashing
  sklearn.feature_selection: mutual_info_
  sklearn.gaussian_process: correlation_models regression_models
  sklearn.multioutput: parallel_helper
  sklearn.naive_bayes: check_consistent_length
  sklearn.preprocessing: Imputer imputation
  sklearn.utils: lgamma
<0.23:
  sklearn.calibration: check_X_y
  sklearn.discriminant_analysis: check_X_y
  sklearn.ensemble: partial_dependence
  sklearn.externals: joblib six
  sklearn.kernel_ridge: check_X_y check_array
  sklearn.linear_model: logistic_regression_path
  sklearn.metrics: calinski_harabaz_score jaccard_similarity_score
  sklearn.utils: cpu_count linear_assignment_
<0.24:
  sklearn.calibration: LabelBinarizer
  sklearn.cluster: affinity_propagation_ bicluster birch dbscan_ hierarchical k_means_ mean_shift_ spectral
  sklearn.covariance: empirical_covariance_ graph_lasso_ robust_covariance shrunk_covariance_
  sklearn.cross_decomposition: cca_ pls_
  sklearn.datasets: base california_housing covtype kddcup99 lfw olivetti_faces rcv1 samples_generator species_distributions
    svmlight_format twenty_newsgroups
  sklearn.decomposition: base cdnmf_fast factor_analysis fastica_ incremental_pca kernel_pca nmf online_lda pca sparse_pca
    truncated_svd
  sklearn.ensemble: bagging base forest gradient_boosting iforest weight_boosting
  sklearn.feature_extraction: dict_vectorizer hashing stop_words
  sklearn.feature_selection: base from_model rfe univariate_selection variance_threshold
  sklearn.gaussian_process: gpc gpr
  sklearn.kernel_approximation: check_array
  sklearn.linear_model: base bayes cd_fast coordinate_descent huber least_angle logistic omp passive_aggressive perceptron
    ransac ridge sag sag_fast sgd_fast stochastic_gradient theil_sen
  sklearn.manifold: isomap locally_linear mds spectral_embedding_ t_sne
  sklearn.metrics: base classification pairwise_fast ranking regression scorer
  sklearn.metrics.cluster: bicluster expected_mutual_info_fast supervised unsupervised
  sklearn.mixture: base bayesian_mixture gaussian_mixture
  sklearn.multioutput: MultiOutputEstimator
  sklearn.naive_bayes: BaseDiscreteNB BaseNB
  sklearn.neighbors: ball_tree base classification dist_metrics graph kd_tree kde lof nearest_centroid quad_tree regression
    typedefs unsupervised
  sklearn.neural_network: multilayer_perceptron rbm
  sklearn.preprocessing: data label
  sklearn.random_projection: gaussian_random_matrix sparse_random_matrix
  sklearn.semi_supervised: label_propagation
  sklearn.svm: base bounds classes liblinear libsvm libsvm_sparse
  sklearn.tree: export tree
  sklearn.utils: fast_dict mocking safe_indexing seq_dataset weight_vector
<1.0:
  sklearn.discriminant_analysis: check_array
  sklearn.kernel_approximation: as_float_array
  sklearn.model_selection: fit_grid_point
  sklearn.multiclass: check_X_y check_array if_delegate_has_method
  sklearn.multioutput: check_X_y check_array if_delegate_has_method
  sklearn.naive_bayes: check_X_y check_array
  sklearn.pipeline: if_delegate_has_method
  sklearn.utils: graph_shortest_path
<1.1:
  sklearn.exceptions: ChangedBehaviorWarning NonBLASDotWarning
<1.10:
  sklearn.linear_model: PassiveAggressiveClassifier PassiveAggressiveRegressor
<1.3:
  sklearn.metrics: SCORERS
  sklearn.multiclass: euclidean_distances
  sklearn.neighbors: DistanceMetric
<1.4:
  sklearn.utils: _logistic_sigmoid
<1.5:
  sklearn.utils: axis0_safe_slice indices_to_mask
<1.6:
  sklearn.linear_model: Hinge Huber Log ModifiedHuber SquaredLoss
<1.7:
  sklearn.utils: Sequence tosequence
<1.8:
  sklearn.naive_bayes: logsumexp
'>=0.20':
  sklearn: _config compose impute show_versions
  sklearn.base: OutlierMixin is_outlier_detector
  sklearn.covariance: GraphicalLasso GraphicalLassoCV graphical_lasso
  sklearn.datasets: fetch_openml
  sklearn.externals: _arff
  sklearn.metrics: balanced_accuracy_score check_scoring davies_bouldin_score pairwise_distances_chunked
  sklearn.multioutput: RegressorChain
  sklearn.naive_bayes: ComplementNB
  sklearn.neighbors: VALID_METRICS VALID_METRICS_SPARSE
  sklearn.preprocessing: KBinsDiscretizer OrdinalEncoder PowerTransformer _discretization _encoders power_transform
  sklearn.utils: _show_versions
'>=0.20,!=0.23.*,!=0.24.*,!=1.0.*,!=1.1.*,!=1.2.*,!=1.3.*,!=1.4.*,<1.7':
  sklearn.utils: msg
'>=0.20,<0.21':
  sklearn.externals.joblib: _dask _memmapping_reducer _store_backends compressor executor externals
  sklearn.impute: BaseEstimator FLOAT_DTYPES TransformerMixin check_array check_is_fitted is_scalar_nan map six zip
  sklearn.preprocessing: CategoricalEncoder
'>=0.20,<0.22':
  sklearn.preprocessing: base
  sklearn.utils: _unittest_backport
'>=0.20,<0.23':
  sklearn.utils: Memory Parallel delayed deprecate effective_n_jobs hash
'>=0.20,<0.24':
  sklearn.covariance: elliptic_envelope
  sklearn.datasets: openml
'>=0.20,<1.1':
  sklearn.externals: _pilutil
'>=0.20,<1.5':
  sklearn.utils: get_chunk_n_rows get_config is_scalar_nan
'>=0.20,<1.7':
  sklearn.utils: IS_PYPY _joblib parallel_backend register_parallel_backend
'>=0.21':
  sklearn: experimental inspection
  sklearn.base: MultiOutputMixin
  sklearn.cluster: OPTICS cluster_optics_dbscan cluster_optics_xi compute_optics_graph
  sklearn.discriminant_analysis: softmax
  sklearn.dummy: MultiOutputMixin
  sklearn.ensemble: VotingRegressor _hist_gradient_boosting
  sklearn.impute: _base _iterative
  sklearn.kernel_ridge: MultiOutputMixin
  sklearn.linear_model: lars_path_gram
  sklearn.metrics: calinski_harabasz_score jaccard_score max_error multilabel_confusion_matrix
  sklearn.multiclass: MultiOutputMixin
  sklearn.neighbors: NeighborhoodComponentsAnalysis
  sklearn.preprocessing: _csr_polynomial_expansion
  sklearn.tree: _reingold_tilford export_text plot_tree
  sklearn.utils: _cython_blas _pprint check_scalar
'>=0.21,<0.23':
  sklearn.discriminant_analysis: ChangedBehaviorWarning
  sklearn.externals: _scipy_linalg
'>=0.21,<0.24':
  sklearn.cluster: optics_
  sklearn.ensemble: voting
  sklearn.neighbors: nca
'>=0.21,<1.2':
  sklearn.inspection: plot_partial_dependence
'>=0.21,<1.4':
  sklearn.ensemble: _gb_losses
'>=0.21,<1.5':
  sklearn.utils: check_matplotlib_support
'>=0.22':
  sklearn: _distributor_init
  sklearn.calibration: MetaEstimatorMixin
  sklearn.cluster: _affinity_propagation _agglomerative _bicluster _birch _dbscan _hierarchical_fast _kmeans _mean_shift _optics
    _spectral
  sklearn.compose: make_column_selector
  sklearn.covariance: _elliptic_envelope _empirical_covariance _graph_lasso _robust_covariance _shrunk_covariance
  sklearn.cross_decomposition: _pls
  sklearn.datasets: _base _california_housing _covtype _kddcup99 _lfw _olivetti_faces _openml _rcv1 _samples_generator _species_distributions
    _svmlight_format_fast _svmlight_format_io _twenty_newsgroups
  sklearn.decomposition: _base _cdnmf_fast _dict_learning _factor_analysis _fastica _incremental_pca _kernel_pca _lda _nmf
    _online_lda_fast _pca _sparse_pca _truncated_svd
  sklearn.ensemble: StackingClassifier StackingRegressor _bagging _base _forest _gb _iforest _stacking _voting _weight_boosting
  sklearn.exceptions: PositiveSpectrumWarning
  sklearn.feature_extraction: _dict_vectorizer _hash _hashing_fast _stop_words
  sklearn.feature_selection: _base _from_model _mutual_info _rfe _univariate_selection _variance_threshold
  sklearn.gaussian_process: _gpc _gpr
  sklearn.impute: KNNImputer _knn
  sklearn.inspection: PartialDependenceDisplay _partial_dependence _permutation_importance permutation_importance
  sklearn.linear_model: _base _bayes _cd_fast _coordinate_descent _huber _least_angle _logistic _omp _perceptron _ransac _ridge
    _sag _sag_fast _sgd_fast _stochastic_gradient _theil_sen
  sklearn.manifold: _isomap _locally_linear _mds _spectral_embedding _t_sne trustworthiness
  sklearn.metrics: ConfusionMatrixDisplay PrecisionRecallDisplay RocCurveDisplay _base _classification _pairwise_fast _plot
    _ranking _regression _scorer dcg_score mean_gamma_deviance mean_poisson_deviance mean_tweedie_deviance nan_euclidean_distances
    ndcg_score
  sklearn.metrics.cluster: _bicluster _expected_mutual_info_fast _supervised _unsupervised
  sklearn.mixture: _base _bayesian_mixture _gaussian_mixture
  sklearn.naive_bayes: CategoricalNB check_non_negative
  sklearn.neighbors: KNeighborsTransformer RadiusNeighborsTransformer _ball_tree _base _classification _graph _kd_tree _kde
    _lof _nca _nearest_centroid _quad_tree _regression _unsupervised
  sklearn.neural_network: _multilayer_perceptron _rbm
  sklearn.preprocessing: _data _label
  sklearn.semi_supervised: _label_propagation
  sklearn.svm: _base _bounds _classes _liblinear _libsvm _libsvm_sparse
  sklearn.tree: BaseDecisionTree _classes _export
  sklearn.utils: _fast_dict _mask _mocking _openmp_helpers _seq_dataset _testing _weight_vector all_estimators
'>=0.22,!=0.24.*,<1.2':
  sklearn.dummy: deprecated
'>=0.22,<0.24':
  sklearn.cross_decomposition: _cca
  sklearn.decomposition: online_lda_fast
  sklearn.feature_selection: mutual_info
  sklearn.multioutput: deprecated
  sklearn.random_projection: deprecated
'>=0.22,<1.0':
  sklearn.cluster: _k_means_fast
  sklearn.externals: _pep562
  sklearn.naive_bayes: column_or_1d
  sklearn.neighbors: _dist_metrics _typedefs
'>=0.22,<1.1':
  sklearn.utils: np_version
'>=0.22,<1.10':
  sklearn.linear_model: _passive_aggressive
'>=0.22,<1.2':
  sklearn.metrics: plot_confusion_matrix plot_precision_recall_curve plot_roc_curve
  sklearn.naive_bayes: deprecated
'>=0.22,<1.3':
  sklearn.externals: _lobpcg
'>=0.22,<1.5':
  sklearn.utils: check_pandas_support
'>=0.23':
  sklearn: _loss
  sklearn.base: estimator_html_repr get_config
  sklearn.cluster: _k_means_lloyd
  sklearn.ensemble: HistGradientBoostingClassifier HistGradientBoostingRegressor
  sklearn.feature_selection: SelectorMixin
  sklearn.impute: IterativeImputer
  sklearn.inspection: _plot
  sklearn.linear_model: GammaRegressor PoissonRegressor TweedieRegressor _glm
  sklearn.utils: estimator_html_repr
'>=0.23,<1.0':
  sklearn.multiclass: NotFittedError
'>=0.23,<1.5':
  sklearn.utils: parse_version
'>=0.23,<1.6':
  sklearn.base: check_X_y
  sklearn.kernel_approximation: check_non_negative
'>=0.23,<1.8':
  sklearn.utils: _estimator_html_repr
'>=0.24':
  sklearn: _min_dependencies
  sklearn.calibration: Parallel check_classification_targets cross_val_predict delayed
  sklearn.cluster: kmeans_plusplus
  sklearn.experimental: enable_halving_search_cv
  sklearn.feature_selection: SequentialFeatureSelector _sequential
  sklearn.kernel_approximation: PolynomialCountSketch
  sklearn.metrics: DetCurveDisplay det_curve mean_absolute_percentage_error pair_confusion_matrix rand_score top_k_accuracy_score
  sklearn.model_selection: HalvingGridSearchCV HalvingRandomSearchCV _search_successive_halving
  sklearn.semi_supervised: SelfTrainingClassifier _self_training
  sklearn.svm: _newrand
  sklearn.utils: _arpack _encode _tags
'>=0.24,<1.0':
  sklearn.calibration: Pipeline
'>=0.24,<1.1':
  sklearn.calibration: deprecated
  sklearn.exceptions: deprecated
  sklearn.kernel_ridge: deprecated
  sklearn.multiclass: deprecated
'>=0.24,<1.2':
  sklearn.metrics: plot_det_curve
  sklearn.pipeline: deprecated
'>=1.0':
  sklearn.calibration: CalibrationDisplay
  sklearn.cluster: _k_means_common _k_means_minibatch
  sklearn.datasets: data descr images
  sklearn.externals: _packaging
  sklearn.feature_selection: r_regression
  sklearn.linear_model: QuantileRegressor SGDOneClassSVM _quantile
  sklearn.metrics: DistanceMetric _dist_metrics d2_tweedie_score mean_pinball_loss
  sklearn.model_selection: BaseShuffleSplit StratifiedGroupKFold
  sklearn.multiclass: available_if
  sklearn.multioutput: available_if
  sklearn.neighbors: _partition_nodes
  sklearn.pipeline: NotFittedError available_if check_is_fitted
  sklearn.preprocessing: SplineTransformer _polynomial
  sklearn.utils: _typedefs
'>=1.0,<1.3':
  sklearn.calibration: check_matplotlib_support is_classifier
  sklearn.neighbors: _distance_metric
  sklearn.utils: _readonly_array_wrapper
'>=1.1':
  sklearn.base: check_is_fitted
  sklearn.cluster: BisectingKMeans _bisect_k_means
  sklearn.datasets: _arff_parser
  sklearn.decomposition: MiniBatchNMF
  sklearn.inspection: DecisionBoundaryDisplay
  sklearn.linear_model: _linear_loss
  sklearn.metrics: _pairwise_distances_reduction d2_absolute_error_score d2_pinball_score get_scorer_names
  sklearn.pipeline: FunctionTransformer
  sklearn.utils: _bunch _sorting _vector_sentinel
'>=1.1,<1.10':
  sklearn.utils: _heap
'>=1.1,<1.2':
  sklearn.externals: _numpy_compiler_patch
'>=1.1,<1.5':
  sklearn.utils: threadpool_info
'>=1.10':
  sklearn.calibration: LogitLink MultinomialLogit
  sklearn.callback: AutoPropagatedCallbackMixin _testing
  sklearn.discriminant_analysis: array_device move_to
'>=1.2':
  sklearn.base: ClassNamePrefixFeaturesOutMixin OneToOneFeatureMixin validate_parameter_constraints
  sklearn.calibration: HasMethods StrOptions
  sklearn.discriminant_analysis: ClassNamePrefixFeaturesOutMixin HasMethods Interval StrOptions get_namespace
  sklearn.dummy: Interval StrOptions
  sklearn.inspection: _pd_utils
  sklearn.isotonic: Interval StrOptions
  sklearn.kernel_approximation: ClassNamePrefixFeaturesOutMixin Interval PAIRWISE_KERNEL_FUNCTIONS StrOptions
  sklearn.kernel_ridge: Interval PAIRWISE_KERNEL_FUNCTIONS StrOptions
  sklearn.metrics: PredictionErrorDisplay class_likelihood_ratios
  sklearn.model_selection: LearningCurveDisplay _plot
  sklearn.multiclass: HasMethods Interval
  sklearn.multioutput: HasMethods StrOptions
  sklearn.naive_bayes: Interval
  sklearn.neighbors: sort_graph_by_row_values
  sklearn.random_projection: ClassNamePrefixFeaturesOutMixin Interval StrOptions
  sklearn.utils: _array_api _available_if _isfinite _param_validation _set_output discovery parallel
'>=1.2,!=1.4.*,!=1.5.*,!=1.8.*,!=1.9.*':
  sklearn.calibration: Hidden
'>=1.2,<1.4':
  sklearn.naive_bayes: Hidden StrOptions
  sklearn.pipeline: check_pandas_support
'>=1.3':
  sklearn.base: InconsistentVersionWarning config_context
  sklearn.calibration: Interval MetadataRouter MethodMapping process_routing validate_params
  sklearn.cluster: HDBSCAN _hdbscan
  sklearn.discriminant_analysis: size
  sklearn.exceptions: InconsistentVersionWarning UnsetMetadataPassedError
  sklearn.isotonic: check_is_fitted
  sklearn.model_selection: ValidationCurveDisplay
  sklearn.multiclass: pairwise_distances_argmin
  sklearn.multioutput: MetadataRouter MethodMapping process_routing
  sklearn.pipeline: HasMethods Hidden
  sklearn.preprocessing: TargetEncoder _target_encoder _target_encoder_fast
  sklearn.random_projection: validate_params
  sklearn.utils: _metadata_requests _plotting _response metadata_routing
'>=1.3,<1.10':
  sklearn.discriminant_analysis: device
'>=1.3,<1.5':
  sklearn.kernel_approximation: deprecated
  sklearn.utils: Interval validate_params
'>=1.3,<1.9':
  sklearn.calibration: Bunch
  sklearn.multioutput: Bunch
'>=1.4':
  sklearn.calibration: HalfBinomialLoss
  sklearn.externals: _scipy
  sklearn.isotonic: validate_params
  sklearn.metrics: root_mean_squared_error root_mean_squared_log_error
  sklearn.multiclass: MetadataRouter MethodMapping process_routing
  sklearn.pipeline: MetadataRouter MethodMapping process_routing
'>=1.4,<1.5':
  sklearn.utils: Integral
'>=1.4,<1.9':
  sklearn.pipeline: METHODS
'>=1.5':
  sklearn.calibration: LeaveOneOut
  sklearn.metrics: d2_log_loss_score
  sklearn.model_selection: FixedThresholdClassifier TunedThresholdClassifierCV _classification_threshold
  sklearn.utils: _chunking _indexing _missing _optional_dependencies _user_interface
'>=1.5,<1.8':
  sklearn: _built_with_meson
'>=1.6':
  sklearn: frozen
  sklearn.base: ClassifierTags RegressorTags Tags TargetTags TransformerTags get_tags is_clusterer
  sklearn.calibration: FrozenEstimator get_tags
  sklearn.datasets: fetch_file
  sklearn.discriminant_analysis: DiscriminantAnalysisPredictionMixin validate_data
  sklearn.dummy: validate_data
  sklearn.exceptions: EstimatorCheckFailedWarning
  sklearn.isotonic: metadata_routing parse_version sp_base_version
  sklearn.kernel_approximation: validate_data
  sklearn.kernel_ridge: validate_data
  sklearn.multiclass: get_tags validate_data
  sklearn.multioutput: get_tags validate_data
  sklearn.naive_bayes: validate_data
  sklearn.pipeline: get_routing_for_object get_tags
  sklearn.random_projection: validate_data
  sklearn.tree: _partitioner
  sklearn.utils: ClassifierTags InputTags RegressorTags Tags TargetTags TransformerTags _test_common _unique get_tags
'>=1.6,<1.7':
  sklearn.base: validate_data
'>=1.7':
  sklearn: _cyutility
  sklearn.base: ParamsDict ReprHTMLMixin is_scalar_nan
  sklearn.externals: _array_api_compat_vendor array_api_compat array_api_extra
  sklearn.utils: _repr_html
'>=1.7,<1.9':
  sklearn.externals.array_api_extra: _delegation
  sklearn.multioutput: Hidden
'>=1.8':
  sklearn.base: is_pandas_na
  sklearn.calibration: HalfMultinomialLoss get_namespace get_namespace_and_device move_to softmax xpx
  sklearn.externals: _numpydoc
  sklearn.manifold: ClassicalMDS _classical_mds
  sklearn.metrics: confusion_matrix_at_thresholds d2_brier_score
  sklearn.naive_bayes: get_namespace get_namespace_and_device size
  sklearn.utils: _dataframe
'>=1.9':
  sklearn: callback
  sklearn.base: AttrsDict
  sklearn.calibration: HalfMultinomialLossArrayAPI
  sklearn.discriminant_analysis: check_same_namespace
  sklearn.ensemble: _bootstrap
  sklearn.externals.array_api_extra: _agnostic _at _creation _elementwise _indexing _lazy _linalg _manipulation _searching
    _set _sorting _statistical
  sklearn.kernel_approximation: get_namespace_and_device
  sklearn.metrics: metric_at_thresholds
  sklearn.naive_bayes: move_to
  sklearn.pipeline: CallbackSupportMixin get_namespace get_namespace_and_device
  sklearn.utils: _bitset _sparse
'>=1.9,<1.10':
  sklearn.callback: AutoPropagatedCallback
