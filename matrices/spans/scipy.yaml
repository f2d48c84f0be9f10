# Written by `envsmith matrix spans`, from the source of scipy 1.0 1.1 1.2 1.3 1.4 1.5 1.6 1.7 1.8 1.9 1.10 1.11 1.12 1.13 1.14 1.15 1.16 1.17 1.18
'!=1.3.*,!=1.4.*,!=1.5.*,!=1.6.*,!=1.7.*':
  scipy.interpolate: _interpolate
<1.12:
  scipy: ifft rand randn
<1.13:
  scipy.linalg: _flinalg flinalg
  scipy.signal: barthann bartlett blackman blackmanharris bohman boxcar bspline chebwin cosine cubic deco deprecated_windows
    exponential flattop gaussian general_gaussian hamming hann impulse2 kaiser lsim2 name nuttall parzen quadratic step2 triang
    tukey
<1.14:
  scipy.integrate: cumtrapz simps trapz
<1.15:
  scipy.integrate: quadrature romberg
  scipy.linalg: _interpolative _interpolative_backend
  scipy.misc: PytestTester ascent central_diff_weights derivative face test
  scipy.signal: _spectral cascade cmplx_sort cwt daub morlet morlet2 qmf ricker
<1.16:
  scipy.interpolate: _bspl
  scipy.optimize: _cobyla _slsqp
<1.17:
  scipy.integrate: _test_odeint_banded
  scipy.io: _test_fortran
<1.18:
  scipy.cluster: _hierarchy _optimal_leaf_ordering _vq
  scipy.fft: _pocketfft
<1.3:
  scipy.interpolate: interpolate_wrapper spleval spline splmake spltopp
  scipy.misc: bytescale comb factorial factorial2 factorialk fromimage imfilter imread imresize imrotate imsave imshow info
    logsumexp pade pilutil source toimage who
  scipy.ndimage: imread io
<1.4:
  scipy.fftpack: _fftpack k
  scipy.optimize: _hungarian
<1.5:
  scipy.fft: k
  scipy.linalg: linalg_version
  scipy.odr: add_newdocs
<1.6:
  scipy: fft_msg
  scipy.ndimage: _ctest_oldapi
<1.8:
  scipy.interpolate: interpnd_info
  scipy.io: byteordercodes
  scipy.io.harwell_boeing: _fortran_format_parser hb
  scipy.signal: sigtools slepian
  scipy.sparse: generate_sparsetools
<1.9:
  scipy: _build_utils
  scipy.integrate: quad_explain
  scipy.linalg: _cython_signature_generator _generate_pyx
  scipy.signal: hanning
'>=1.1':
  scipy.linalg: _decomp_ldl
  scipy.ndimage: _ni_docstrings
  scipy.optimize: BFGS Bounds HessianUpdateStrategy LinearConstraint NonlinearConstraint SR1 _constraints _differentiable_functions
    _hessian_update_strategy _trustregion_constr
  scipy.signal: _peak_finding_utils
  scipy.signal.windows: windows
'>=1.1,<1.15':
  scipy.misc: electrocardiogram
'>=1.10':
  scipy: datasets
  scipy.interpolate: _rgi_cython make_smoothing_spline
  scipy.ndimage: value_indices
  scipy.optimize: BroydenFirst InverseJacobian KrylovJacobian
'>=1.10,<1.15':
  scipy.misc: dataset_methods
'>=1.11':
  scipy.integrate: qmc_quad
  scipy.sparse: _matrix sparray
'>=1.11,<1.18':
  scipy.linalg: _decomp_lu_cython
'>=1.12':
  scipy.fft: _basic_backend _fftlog_backend _realtransforms_backend
  scipy.integrate: ODEintWarning _tanhsinh cumulative_simpson
  scipy.interpolate: NdBSpline _ndbspline
  scipy.io: _fast_matrix_market
  scipy.optimize: _chandrupatla _dcsrch _isotonic _pava_pybind isotonic_regression
  scipy.signal: ShortTimeFFT _short_time_fft
  scipy.sparse: block_array diags_array eye_array msg random_array
  scipy.sparse.linalg: _special_sparse_arrays
'>=1.12,<1.13':
  scipy.interpolate: comb dep_mesg
'>=1.13':
  scipy.optimize: NoConvergence _bracket
'>=1.13,<1.15':
  scipy.optimize: _differentiate
'>=1.14':
  scipy.fft: prev_fast_len
  scipy.optimize: _cobyqa_py
'>=1.14,<1.18':
  scipy.interpolate: _dfitpack
'>=1.15':
  scipy: differentiate
  scipy.integrate: _cubature _lebedev _rules cubature lebedev_rule nsum tanhsinh
  scipy.interpolate: AAA FloaterHormannInterpolator _bary_rational _dierckx _fitpack_repro _interpnd generate_knots make_splprep
    make_splrep
  scipy.linalg: _decomp_interpolative _linalg_pythran
  scipy.ndimage: MODULE_NAME SCIPY_ARRAY_API _delegators _ndimage_api _rank_filter_1d _support_alternative_backends bare_func
    delegate_xp delegator f func_name is_cupy is_jax scipy_namespace_for
  scipy.optimize: _elementwise _highspy elementwise
  scipy.signal: _spline_filters envelope freqz_sos
  scipy.sparse: get_index_dtype safely_cast_index_arrays
'>=1.15,<1.16':
  scipy.differentiate: xp_sign xp_take_along_axis
  scipy.optimize: _cython_nnls
'>=1.16':
  scipy: _cyutility
  scipy.differentiate: xp_promote
  scipy.ndimage: CUPY_BLOCKLIST vectorized_filter
  scipy.optimize: _slsqplib
  scipy.signal: CUPY_BLACKLIST CUPY_RENAMES JAX_SIGNAL_FUNCS MODULE_NAME SCIPY_ARRAY_API _delegators _polyutils _signal_api
    _support_alternative_backends bare_obj closest_STFT_dual_window delegate_xp delegator f firwin_2d is_cupy is_jax obj_name
    scipy_namespace_for
  scipy.spatial.transform: _rigid_transform
'>=1.16,<1.18':
  scipy.linalg: _matfuncs_schur_sqrtm
'>=1.17':
  scipy.differentiate: xp_capabilities
  scipy.interpolate: _rbfinterp_common _rbfinterp_np _rbfinterp_xp
  scipy.linalg: _batched_linalg
  scipy.ndimage: capabilities capabilities_dict default_capabilities xp_capabilities
  scipy.odr: msg
  scipy.signal: bilinear_extra_note capabilities capabilities_overrides convolve2d_extra_note get_default_capabilities resample_poly_extra_note
    untested upfirdn_extra_note uses_choose_conv_extra_note xord_extra_note xp_capabilities zpk2tf_extra_note
  scipy.sparse: expand_dims permute_dims swapaxes
  scipy.sparse.linalg: _funm_multiply_krylov
  scipy.spatial.transform: _rigid_transform_cy _rigid_transform_xp _rotation_cy _rotation_xp
'>=1.18':
  scipy: _external
  scipy.cluster.hierarchy: _hierarchy _hierarchy_impl _optimal_leaf_ordering
  scipy.cluster.vq: _vq _vq_impl
  scipy.fft: _duccfft
  scipy.interpolate: _regrid
  scipy.linalg: _internal_matfuncs
  scipy.signal: _whittaker abcd_normalize_extra_note whittaker_henderson
  scipy.sparse: matrix_transpose
'>=1.2':
  scipy.optimize: RootResults _dual_annealing _linprog_simplex _linprog_util _root_scalar _shgo _shgo_lib dual_annealing root_scalar
    shgo toms748
  scipy.spatial: transform
'>=1.3':
  scipy.interpolate: CubicHermiteSpline
  scipy.optimize: _bglu_dense _linprog_rs cython_optimize
  scipy.sparse: _index
  scipy.spatial.transform: _rotation_spline
'>=1.4':
  scipy.integrate: DOP853 _quad_vec quad_vec
  scipy.io: FortranEOFError FortranFormattingError
  scipy.optimize: _lsap
  scipy.signal: _sosfilt
  scipy.sparse.csgraph: _flow _matching
  scipy.spatial.transform: _rotation_groups
'>=1.4,<1.9':
  scipy.optimize: _lsap_module
'>=1.5':
  scipy: Version parse
  scipy.integrate: _quadrature
  scipy.linalg: _decomp_cossin
  scipy.odr: _add_newdocs
  scipy.spatial: _geometric_slerp
'>=1.5,<1.15':
  scipy.integrate: AccuracyWarning
'>=1.6':
  scipy: np_maxversion np_minversion
  scipy.integrate: cumulative_trapezoid simpson trapezoid
  scipy.linalg: _matfuncs_sqrtm_triu
  scipy.ndimage: sum_labels
  scipy.optimize: _linprog_doc _linprog_highs _qap quadratic_assignment
'>=1.6,<1.15':
  scipy.optimize: _highs
'>=1.7':
  scipy.fft: _fftlog fht fhtoffset ifht
  scipy.interpolate: RBFInterpolator _rbfinterp _rbfinterp_pythran
  scipy.spatial: _distance_pybind
'>=1.7,<1.15':
  scipy.version: commit_count
'>=1.8':
  scipy.fftpack: _basic _helper _pseudo_diffs _realtransforms
  scipy.integrate: _odepack_py _quadpack_py _vode dop
  scipy.interpolate: _fitpack2 _fitpack_py _ndgriddata _polyint _rbf
  scipy.io: _harwell_boeing _idl _mmio _netcdf
  scipy.io.arff: _arffread
  scipy.io.matlab: _byteordercodes _mio _mio4 _mio5 _mio5_params _mio5_utils _mio_utils _miobase _streams
  scipy.linalg: _basic _cythonized_array_utils _decomp _decomp_cholesky _decomp_lu _decomp_qr _decomp_schur _decomp_svd _matfuncs
    _misc _special_matrices
  scipy.ndimage: _filters _fourier _interpolation _measurements _morphology
  scipy.odr: _models _odrpack
  scipy.optimize: _cobyla_py _lbfgsb_py _linesearch _minpack_py _moduleTNC _nonlin _optimize _slsqp_py _tnc _zeros_py
  scipy.signal: _czt _filter_design _fir_filter_design _lti_conversion _ltisys _signaltools _sigtools _spectral_py _spline
    _waveforms _wavelets
  scipy.signal.windows: _windows
  scipy.sparse: _base _bsr _compressed _construct _coo _csc _csr _data _dia _dok _extract _lil _spfuncs _sputils bsr_array
    coo_array csc_array csr_array dia_array dok_array lil_array
  scipy.sparse.linalg: _dsolve _eigen _interface _isolve _matfuncs _propack _svdp
  scipy.spatial: _ckdtree _kdtree _qhull
  scipy.spatial.transform: _rotation
'>=1.8,<1.11':
  scipy.sparse: _arrays
'>=1.8,<1.13':
  scipy.interpolate: _interpnd_info
  scipy.linalg: _flinalg_py
'>=1.8,<1.15':
  scipy.misc: _common
  scipy.optimize: _minpack2
  scipy.signal: _bsplines
'>=1.8,<1.17':
  scipy.integrate: _lsoda
'>=1.8,<1.9':
  scipy.misc: _doccer
  scipy.sparse: _generate_sparsetools
'>=1.9':
  scipy: submodules
  scipy.interpolate: _rgi
  scipy.optimize: _direct _direct_py _milp direct milp
'>=1.9,<1.12':
  scipy.fft: _fftlog_multimethods
'>=1.9,<1.18':
  scipy.linalg: _matfuncs_expm
