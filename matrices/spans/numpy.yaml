# Written by `envsmith matrix spans`, from importing numpy 1.14 1.15 1.16 1.17 1.18 1.19 1.20 1.21 1.22 1.23 1.24 1.25 1.26 2.0 2.1 2.2 2.3 2.4 2.5 2.6
'!=1.24.*,!=1.25.*,!=1.26.*':
  numpy: bool long
<1.15:
  numpy: bench
  numpy.lib: bench
  numpy.linalg: bench
  numpy.random: bench
<1.16:
  numpy: PackageLoader add_newdocs pkgload
<1.17:
  numpy.random: Lock np operator warnings
<1.18:
  numpy: rank
  numpy.linalg: info
  numpy.random: info
<1.19:
  numpy: absolute_import division int_asbuffer print_function
  numpy.lib: absolute_import division print_function
  numpy.linalg: absolute_import division print_function
  numpy.random: absolute_import division print_function
<1.20:
  numpy: sctypeNA typeNA
  numpy.lib: financial fv ipmt irr mirr nper npv pmt ppmt pv rate
<1.22:
  numpy: loads mafromtxt ndfromtxt
  numpy.lib: loads mafromtxt ndfromtxt
<1.23:
  numpy: alen asscalar
  numpy.lib: asscalar
<1.24:
  numpy: MachAr complex float int object str sys typeDict unicode warnings
<1.25:
  numpy: Tester dual
<1.26:
  numpy: setup
  numpy.linalg: setup
  numpy.random: setup
<2.0:
  numpy: ALLOW_THREADS AxisError BUFSIZE CLIP ComplexWarning DataSource ERR_CALL ERR_DEFAULT ERR_IGNORE ERR_LOG ERR_PRINT
    ERR_RAISE ERR_WARN FLOATING_POINT_SUPPORT FPE_DIVIDEBYZERO FPE_INVALID FPE_OVERFLOW FPE_UNDERFLOW Inf Infinity MAXDIMS
    MAY_SHARE_BOUNDS MAY_SHARE_EXACT ModuleDeprecationWarning NAN NINF NZERO NaN PINF PZERO RAISE RankWarning SHIFT_DIVIDEBYZERO
    SHIFT_INVALID SHIFT_OVERFLOW SHIFT_UNDERFLOW TooHardError UFUNC_BUFSIZE_DEFAULT UFUNC_PYVALS_NAME VisibleDeprecationWarning
    WRAP add_docstring add_newdoc add_newdoc_ufunc alltrue asfarray bool8 byte_bounds bytes0 cast cfloat clongfloat compare_chararrays
    complex_ cumproduct deprecate deprecate_with_doc disp doc fastCopyAndTranspose find_common_type float_ format_parser fv
    get_array_wrap geterrobj infty int0 ipmt irr issctype issubclass_ issubsctype longcomplex longfloat lookfor mat math maximum_sctype
    mirr msort nbytes nper npv numarray obj2sctype object0 oldnumeric pmt ppmt product pv rate recfromcsv recfromtxt round_
    safe_eval sctype2char sctypes set_numeric_ops set_string_function seterrobj singlecomplex sometrue source str0 string_
    tracemalloc_domain uint0 unicode_ void0 who
  numpy.lib: DataSource RankWarning add_newdoc_ufunc angle append apply_along_axis apply_over_axes array_split arraypad arraysetops
    arrayterator asarray_chkfinite asfarray average bartlett bincount blackman broadcast_arrays broadcast_to byte_bounds c_
    column_stack common_type copy corrcoef cov delete deprecate deprecate_with_doc diag diag_indices diag_indices_from diagflat
    diff digitize disp dsplit dstack ediff1d emath expand_dims extract eye fill_diagonal fix flip fliplr flipud fromregex
    function_base genfromtxt get_array_wrap get_include gradient hamming hanning histogram histogram2d histogramdd hsplit
    i0 imag in1d index_exp index_tricks info insert interp intersect1d iscomplex iscomplexobj isin isneginf isposinf isreal
    isrealobj issubclass_ issubdtype issubsctype iterable ix_ kaiser kron load loadtxt lookfor mask_indices median meshgrid
    mgrid mintypecode msort nan_to_num nanargmax nanargmin nancumprod nancumsum nanfunctions nanmax nanmean nanmedian nanmin
    nanpercentile nanprod nanstd nansum nanvar ndenumerate ndindex ogrid packbits pad percentile piecewise place poly poly1d
    polyadd polyder polydiv polyfit polyint polymul polynomial polysub polyval r_ ravel_multi_index real real_if_close recfromcsv
    recfromtxt roots rot90 row_stack s_ safe_eval save savetxt savez savez_compressed select setdiff1d setup setxor1d shape_base
    sinc sort_complex source split tile trapz tri tril tril_indices tril_indices_from trim_zeros triu triu_indices triu_indices_from
    twodim_base type_check typename ufunclike union1d unique unpackbits unravel_index unwrap utils vander vectorize vsplit
    who
<2.3:
  numpy: compat
<2.4:
  numpy: in1d trapz
  numpy.linalg: linalg
<2.5:
  numpy: chararray distutils row_stack
  numpy.lib: math
'>=1.15':
  numpy: gcd histogram_bin_edges lcm nanquantile printoptions put_along_axis quantile take_along_axis
'>=1.15,<2.0':
  numpy.lib: histogram_bin_edges histograms nanquantile put_along_axis quantile take_along_axis
'>=1.17':
  numpy.random: Generator MT19937 PCG64 Philox SFC64 SeedSequence default_rng
'>=1.17,!=1.18.*':
  numpy.random: bit_generator
'>=1.17,<1.18':
  numpy.random: bounded_integers common generator mt19937 pcg64 philox sfc64
'>=1.18':
  numpy.random: BitGenerator
'>=1.19,<1.24':
  numpy: os
'>=1.19,<1.25':
  numpy: use_hugepage
'>=1.19,<2.0':
  numpy: kernel_version
'>=1.20':
  numpy: broadcast_shapes typing
'>=1.20,<1.22':
  numpy: Bytes0 Datetime64 Str0 Uint64
'>=1.20,<2.0':
  numpy.lib: broadcast_shapes
'>=1.21':
  numpy.random: PCG64DXSM
'>=1.22,<2.0':
  numpy: array_api
'>=1.23':
  numpy: from_dlpack
'>=1.24':
  numpy: show_runtime
  numpy.random: get_bit_generator set_bit_generator
'>=1.24,<2.0':
  numpy.lib: show_runtime
'>=1.25':
  numpy: dtypes exceptions
'>=2.0':
  numpy: acos acosh asin asinh astype atan atan2 atanh bitwise_count bitwise_invert bitwise_left_shift bitwise_right_shift
    concat isdtype matrix_transpose permute_dims pow strings trapezoid ulong unique_all unique_counts unique_inverse unique_values
    vecdot
  numpy.lib: array_utils introspect
  numpy.linalg: cross diagonal matmul matrix_norm matrix_transpose outer svdvals tensordot trace vecdot vector_norm
'>=2.1':
  numpy: cumulative_prod cumulative_sum unstack
'>=2.2':
  numpy: matvec vecmat
'>=2.6':
  numpy: minmax top_k
