# Written by `envsmith matrix spans`, from importing python 3.6 3.7 3.8 3.9 3.10 3.11 3.12 3.13 3.14
'!=3.7.*,!=3.8.*':
  inspect: ast
'!=3.7.*,!=3.8.*,!=3.9.*,!=3.10.*,!=3.11.*,!=3.12.*,!=3.13.*':
  functools: MappingProxyType
'!=3.7.*,!=3.8.*,!=3.9.*,!=3.10.*,<3.13':
  enum: reduce
'!=3.8.*,<3.11':
  platform: subprocess
<3.10:
  ? ''
  : formatter parser symbol
  collections: AsyncGenerator AsyncIterable AsyncIterator Awaitable ByteString Callable Collection Container Coroutine Generator
    Hashable ItemsView Iterable Iterator KeysView Mapping MappingView MutableMapping MutableSequence MutableSet Reversible
    Sequence Set Sized ValuesView
  importlib: types
<3.11:
  ? ''
  : binhex
  asyncio: coroutine
  inspect: ArgSpec formatargspec getargspec k mod_dict v warnings
<3.12:
  ? ''
  : asynchat asyncore distutils imp smtpd
  base64: test
  datetime: sys
  importlib: find_loader
  pkgutil: ImpImporter ImpLoader
<3.13:
  ? ''
  : aifc audioop cgi cgitb chunk crypt imghdr lib2to3 mailcap nis nntplib ossaudiodev pipes sndhdr spwd sunau telnetlib uu
    xdrlib
  importlib: warnings
  typing: contextlib io re stdlib_re
<3.14:
  asyncio: AbstractChildWatcher FastChildWatcher SafeChildWatcher get_child_watcher set_child_watcher
  base64: re
  fractions: Decimal
  pkgutil: ModuleType find_loader get_loader warnings
  shlex: deque os re
  typing: MethodDescriptorType MethodWrapperType WrapperDescriptorType
<3.7:
  ? ''
  : macurl2path
  asyncio: async compat selectors test_utils
  functools: WeakKeyDictionary
  statistics: chain decimal
  typing: CallableMeta GenericMeta TupleMeta TypingMeta collections_abc
<3.8:
  ? ''
  : macpath
  enum: OrderedDict
  platform: DEV_NULL dist linux_distribution popen warnings
  statistics: collections
  time: clock
  typing: abc abstractproperty
<3.9:
  ? ''
  : dummy_threading
  base64: decodestring encodestring
  fractions: gcd
'>=3.10':
  ? ''
  : xxlimited_35
  asyncio: mixins
  base64: b32hexdecode b32hexencode
  contextlib: AsyncContextDecorator aclosing
  importlib: readers
  inspect: get_annotations
  itertools: pairwise
  platform: freedesktop_os_release
  statistics: LinearRegression correlation covariance linear_regression namedtuple repeat
  typing: Concatenate ParamSpec ParamSpecArgs ParamSpecKwargs TypeAlias TypeGuard is_typeddict
'>=3.11':
  ? ''
  : tomllib
  asyncio: Barrier BrokenBarrierError Runner TaskGroup Timeout taskgroups timeout timeout_at timeouts
  contextlib: chdir os
  datetime: UTC
  enum: CONFORM CONTINUOUS EJECT EnumCheck EnumType FlagBoundary KEEP NAMED_FLAGS ReprEnum STRICT StrEnum UNIQUE bin bltns
    global_enum global_enum_repr global_flag_repr global_str member nonmember pickle_by_enum_name pickle_by_global_name property
    show_flag_values verify
  importlib: simple
  inspect: getmembers_static iskeyword ismethodwrapper
  math: cbrt exp2
  statistics: defaultdict reduce sys
  typing: LiteralString Never NotRequired Required Self TypeVarTuple Unpack assert_never assert_type clear_overloads dataclass_transform
    defaultdict get_overloads reveal_type
'>=3.11,<3.12':
  statistics: mul
'>=3.11,<3.13':
  argparse: warnings
  typing: warnings
'>=3.12':
  asyncio: create_eager_task_factory eager_task_factory
  fractions: functools
  inspect: AGEN_CLOSED AGEN_CREATED AGEN_RUNNING AGEN_SUSPENDED BufferFlags getasyncgenlocals getasyncgenstate make_weakref
    markcoroutinefunction
  itertools: batched
  math: sumprod
  random: binomialvariate
  statistics: count sumprod
  typing: TypeAliasType copyreg override
'>=3.13':
  asyncio: EventLoop QueueShutDown
  base64: z85decode z85encode
  enum: EnumDict
  math: fma
  platform: AndroidVer IOSVersionInfo android_ver ios_ver
  random: main
  statistics: acos asin atan cos cosh isfinite isinf kde kde_random pi sin tan
  typing: NoDefault ReadOnly TypeIs get_protocol_members is_protocol
'>=3.13,<3.14':
  enum: partial
'>=3.14':
  ? ''
  : annotationlib compression
  asyncio: FrameCallGraphEntry FutureCallGraph capture_call_graph format_call_graph future_add_to_awaited_by future_discard_from_awaited_by
    graph print_call_graph tools
  collections: heapq
  functools: MethodType Placeholder UnionType itemgetter
  inspect: CO_HAS_DOCSTRING CO_METHOD Format ForwardRef ispackage
  platform: invalidate_caches
  statistics: erfc
  typing: evaluate_forward_ref
'>=3.7':
  ? ''
  : contextvars dataclasses
  asyncio: BufferedProtocol SendfileNotAvailableError all_tasks create_task current_task format_helpers get_running_loop run
    runners
  contextlib: AbstractAsyncContextManager AsyncExitStack asynccontextmanager nullcontext
  importlib: resources
  math: remainder
  time: clock_gettime_ns clock_settime_ns monotonic_ns perf_counter_ns process_time_ns pthread_getcpuclockid thread_time thread_time_ns
    time_ns
  typing: ForwardRef OrderedDict operator
'>=3.8':
  asyncio: exceptions staggered trsock
  contextlib: MethodType
  functools: cached_property singledispatchmethod
  importlib: metadata
  math: comb dist isqrt perm prod
  platform: win32_edition win32_is_iot
  shlex: join
  statistics: Counter NormalDist exp fabs fmean fsum geometric_mean hypot log multimode quantiles random sqrt tau
  time: CLOCK_BOOTTIME
  typing: ABCMeta EXCLUDED_ATTRIBUTES Final Literal Protocol SupportsIndex TypedDict final get_args get_origin runtime_checkable
'>=3.8,!=3.11.*':
  statistics: itemgetter
'>=3.8,<3.14':
  asyncio: MultiLoopChildWatcher ThreadedChildWatcher
  statistics: erf
'>=3.9':
  ? ''
  : graphlib zoneinfo
  argparse: BooleanOptionalAction
  asyncio: Server threads to_thread
  contextlib: GenericAlias
  functools: GenericAlias cache
  inspect: ClassFoundException
  math: lcm nextafter ulp
  pkgutil: resolve_name
  platform: functools itertools
  random: randbytes
  time: CLOCK_TAI
  typing: Annotated GenericAlias
'>=3.9,<3.10':
  pkgutil: re
'>=3.9,<3.14':
  asyncio: PidfdChildWatcher
